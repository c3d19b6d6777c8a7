// An evaluation and its search: alpha-beta, one ply deeper at a time. System.out goes to the log.
import java.util.ArrayList;
import java.util.List;

class Bot {
    static final double INFINITY = Double.POSITIVE_INFINITY;

    /** How good a position is for the side to move. This is the first thing to improve: look at position.board(). */
    static double evaluate(Taikai.Position position) {
        if (position.score() != null) return 1000 * position.score();
        if (position.evaluation() != null) return position.evaluation() / 1000; // always less than a win
        return position.legal().size();
    }

    /**
     * The value of the last of `moves` for `side`, who makes it, looking `depth` plies further. That side can get
     * `alpha` elsewhere, and can be held to `beta`. The value is worthless once turn.shouldStop() is true.
     */
    static double search(Taikai.Turn turn, List<String> moves, String side, int depth, double alpha, double beta) {
        turn.nodes += 1;
        Taikai.Position position = turn.after(moves);
        int sign = position.side().equals(side) ? 1 : -1; // in some games a move earns another
        if (depth == 0 || position.score() != null) return sign * evaluate(position);
        double best = sign > 0 ? alpha : -beta;
        double enough = sign > 0 ? beta : -alpha;
        for (String move : position.legal()) {
            // The opponent will avoid a position that is this good, so its other moves do not matter.
            if (best >= enough || turn.shouldStop()) break;
            List<String> longer = new ArrayList<>(moves);
            longer.add(move);
            best = Math.max(best, search(turn, longer, position.side(), depth - 1, best, enough));
        }
        return sign * best;
    }

    /** The best moves. One of them is drawn at random. */
    static List<String> choose(Taikai.Turn turn) {
        List<String> best = turn.position.legal();
        double deepest = turn.param("depth", best.size() <= 40 ? 2 : 1);
        for (int depth = 1; depth <= deepest; depth++) {
            long earlierNodes = turn.nodes++;
            List<String> found = new ArrayList<>();
            double bestValue = -INFINITY;
            for (String move : turn.position.legal()) {
                double value = search(turn, List.of(move), turn.position.side(), depth - 1, -INFINITY, INFINITY);
                if (turn.shouldStop()) return best;
                if (value > bestValue) found.clear();
                if (value >= bestValue) found.add(move);
                bestValue = Math.max(value, bestValue);
            }
            best = found;
            turn.report.put("depth", depth);
            turn.report.put("value", bestValue);
            turn.report.put("visited", turn.nodes - earlierNodes);
        }
        return best;
    }

    public static void main(String[] arguments) {
        Taikai.run(Bot::choose);
    }
}
