"""The live table: a match as a web page, which opens as a Mini App or in any browser."""
