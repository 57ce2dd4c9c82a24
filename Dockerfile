FROM node:24-bookworm-slim AS build
# For better-sqlite3 where no prebuilt binary fits. There node-canvas gives way to the spare canvas.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends build-essential python3
WORKDIR /app
COPY . .
RUN npm ci --omit=dev

FROM node:24-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/bin/dicebag.js /usr/local/bin/dicebag \
  && install --directory --owner=node --group=node /data
ENV NODE_ENV=production DATABASE_PATH=/data/dicebag.db PORT=8080
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["node", "--eval", \
  "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["dicebag"]
