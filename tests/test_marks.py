import pytest

import conftest


@pytest.mark.parametrize("mark", ["thorough", "browser", "server"])
def test_a_secrecy_test_cannot_be_left_out_of_make_test(request, mark):
    request.node.add_marker("secrecy")
    conftest.pytest_collection_modifyitems([request.node])
    request.node.add_marker(mark)
    with pytest.raises(pytest.UsageError, match=f"cannot be marked {mark}"):
        conftest.pytest_collection_modifyitems([request.node])
