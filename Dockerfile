FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sasin && /opt/sasin/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/sasin /opt/sasin
RUN useradd --uid 10001 --home-dir /data sasin && install -d -o sasin -m 700 /data
ENV PATH=/opt/sasin/bin:$PATH PYTHONUNBUFFERED=1 SASIN_DATA_DIR=/data SASIN_LOG_FORMAT=json
USER sasin
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["sasin"]
CMD ["run", "--host", "0.0.0.0"]
