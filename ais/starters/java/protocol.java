// The rest talks to Taikai, and needs no changes. "Engine protocols" in the manual describes the messages.
class Taikai {
    /**
     * The board has the cells row by row from the top left, with `-` for an empty one. The score is null until the game
     * is over, and the evaluation is null if the game has no opinion of its own. Both are for the side to move.
     */
    record Position(String board, String side, java.util.List<String> legal, Double score, Double evaluation) {
        Position(java.util.Map<?, ?> message) {
            this((String) message.get("board"), (String) message.get("side"),
                ((java.util.List<?>) message.get("legal")).stream().map(String.class::cast).toList(),
                (Double) message.get("score"), (Double) message.get("evaluation"));
        }
    }

    /** One move's question, with its budget and its count of work. */
    static class Turn {
        final Position position;
        /** With any other source of chance, games could not be reproduced. */
        final java.util.SplittableRandom random;
        /** Figures for the report, such as `depth` and `value`. */
        final java.util.Map<String, Number> report = new java.util.TreeMap<>();
        /** Count the positions that you look at here. */
        long nodes = 0;

        private final java.util.Map<?, ?> message;
        private final java.util.Map<?, ?> params;
        private final long askedAt = System.nanoTime();

        Turn(java.util.Map<?, ?> message, java.util.Map<?, ?> params) {
            this.message = message;
            this.params = params;
            position = new Position(message);
            long seed = ((Double) message.get("seed")).longValue();
            random = new java.util.SplittableRandom(seed + ((java.util.List<?>) message.get("moves")).size());
        }

        /** Taikai knows the rules, and says what follows these moves. */
        Position after(java.util.List<String> moves) {
            send("{\"after\":[" + String.join(",", moves.stream().map(Json::quote).toList()) + "]}");
            return new Position(receive());
        }

        /** A number from the config's `params`. */
        double param(String name, double otherwise) {
            return params.get(name) instanceof Double value ? value : otherwise;
        }

        boolean shouldStop() {
            if (message.get("nodes") instanceof Double limit && nodes >= limit) return true;
            return message.get("time_ms") instanceof Double time && (System.nanoTime() - askedAt) / 1e6 >= 0.8 * time;
        }
    }

    private static final java.io.PrintStream OUT = System.out;
    private static final java.io.BufferedReader IN = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));

    /** Plays until Taikai has no more games. `choose` gives the best moves, of which one is drawn at random. */
    static void run(java.util.function.Function<Turn, java.util.List<String>> choose) {
        System.setOut(System.err);
        java.util.Map<?, ?> params = (java.util.Map<?, ?>) receive().get("params");
        send("{\"ready\":true}");
        while (true) {
            Turn turn = new Turn(receive(), params);
            try {
                java.util.List<String> best = choose.apply(turn);
                StringBuilder answer = new StringBuilder("{\"move\":");
                answer.append(Json.quote(best.get(turn.random.nextInt(best.size()))));
                turn.report.put("nodes", turn.nodes);
                turn.report.forEach((name, value) -> answer.append(',').append(Json.quote(name)).append(':').append(value));
                send(answer.append('}').toString());
            } catch (RuntimeException error) {
                error.printStackTrace();
                send("{\"error\":" + Json.quote(error.toString()) + "}");
            }
        }
    }

    private static void send(String line) {
        OUT.println(line);
        OUT.flush();
    }

    private static java.util.Map<?, ?> receive() {
        try {
            String line = IN.readLine();
            if (line == null) System.exit(0);
            return (java.util.Map<?, ?>) new Json(line).value();
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    /** Java comes without JSON. This reads it as Taikai writes it, with no spaces, and every number as a Double. */
    private static class Json {
        private final String text;
        private int at = 0;

        Json(String text) {
            this.text = text;
        }

        static String quote(String text) {
            StringBuilder quoted = new StringBuilder("\"");
            for (char letter : text.toCharArray()) {
                boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
                quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
            }
            return quoted.append('"').toString();
        }

        Object value() {
            if (take("null")) return null;
            if (take("true")) return true;
            if (take("false")) return false;
            if (take("\"")) return restOfString();
            if (take("[")) return restOfList();
            if (take("{")) return restOfObject();
            int start = at;
            while (",]}".indexOf(text.charAt(at)) < 0) at++;
            return Double.valueOf(text.substring(start, at));
        }

        private boolean take(String word) {
            boolean isThere = text.startsWith(word, at);
            if (isThere) at += word.length();
            return isThere;
        }

        private String restOfString() {
            StringBuilder letters = new StringBuilder();
            while (!take("\"")) {
                if (take("\\u")) {
                    letters.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                    at += 4;
                } else if (take("\\")) {
                    letters.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at++))));
                } else {
                    letters.append(text.charAt(at++));
                }
            }
            return letters.toString();
        }

        private java.util.List<Object> restOfList() {
            java.util.List<Object> items = new java.util.ArrayList<>();
            while (!take("]")) {
                items.add(value());
                take(",");
            }
            return items;
        }

        private java.util.Map<Object, Object> restOfObject() {
            java.util.Map<Object, Object> members = new java.util.HashMap<>();
            while (!take("}")) {
                Object name = value();
                take(":");
                members.put(name, value());
                take(",");
            }
            return members;
        }
    }
}
