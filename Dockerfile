FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts/install.js scripts/
RUN node scripts/install.js
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICES.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli.js /usr/local/bin/underfoot && install -d -o node -g node /data
# Every command then finds the embedded database, in /data/underfoot, with no flag.
ENV XDG_DATA_HOME=/data PORT=3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s --timeout=10s \
  CMD node -e "fetch('http://127.0.0.1:$PORT/api/v1/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["underfoot"]
CMD ["--host", "0.0.0.0"]
