package dev.clipspace.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves one folder on loopback, under a sub-path. */
public final class StaticServer implements AutoCloseable {
    private static final String SUB_PATH = "/some/sub-path/";

    private final HttpServer server;
    private final Path folder;
    private final Map<String, String> headers;

    public StaticServer(Path folder) throws IOException {
        this(folder, Map.of());
    }

    public StaticServer(Path folder, Map<String, String> headers) throws IOException {
        this.folder = folder;
        this.headers = headers;
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext(SUB_PATH, this::serve);
        server.start();
    }

    public String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + SUB_PATH + path;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getPath().substring(SUB_PATH.length());
            Path file = folder.resolve(name).normalize();
            if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String type = name.endsWith("js") ? "text/javascript" : URLConnection.guessContentTypeFromName(name);
            exchange.getResponseHeaders().set("Content-Type", type == null ? "application/octet-stream" : type);
            headers.forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
