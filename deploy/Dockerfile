# Build from the repository's root: docker build -f deploy/Dockerfile -t faqdesk .
FROM python:3.10-slim-bookworm AS build
RUN pip install --no-cache-dir "uv>=0.8"
WORKDIR /source
COPY . .
# torch's default build brings gigabytes of CUDA. Only training needs torch at all.
RUN uv venv /opt/faqdesk \
    && uv pip install --python /opt/faqdesk/bin/python --no-cache --compile-bytecode \
        --torch-backend cpu --constraint constraints.txt .

FROM python:3.10-slim-bookworm
RUN useradd --uid 1000 --no-create-home faqdesk && install -d -o faqdesk /project
COPY --from=build /opt/faqdesk /opt/faqdesk
# HOME and USER let it run under any user id, such as that of the project folder's owner.
ENV PATH=/opt/faqdesk/bin:$PATH \
    HOME=/tmp \
    USER=faqdesk \
    HF_HOME=/project/.faqdesk/encoders \
    RASA_TELEMETRY_ENABLED=false \
    FAQDESK_LOG_FORMAT=json
USER 1000
WORKDIR /project
EXPOSE 5005
HEALTHCHECK --interval=10s --start-period=120s CMD ["python", "-c", \
    "import urllib.request as u; u.urlopen('http://127.0.0.1:5005/webhooks/faqdesk/ready')"]
CMD ["faqdesk", "serve", "--host", "0.0.0.0"]
