// A rule: list the moves that you like best, and one of them is drawn at random. System.out goes to the log.
import java.util.ArrayList;
import java.util.List;

class Bot {
    /** How good a move is. In some games it is then the same side's turn again. */
    static double rate(Taikai.Turn turn, String move) {
        Taikai.Position after = turn.after(List.of(move));
        boolean isStillOurs = after.side().equals(turn.position.side());
        if (after.score() != null) return 10_000 * (isStillOurs ? after.score() : -after.score());
        return isStillOurs ? 1 : -after.legal().size(); // leave the opponent little choice
    }

    static List<String> choose(Taikai.Turn turn) {
        List<String> best = new ArrayList<>();
        double bestRating = Double.NEGATIVE_INFINITY;
        for (String move : turn.position.legal()) {
            turn.nodes += 1;
            double rating = rate(turn, move);
            if (rating > bestRating) best.clear();
            if (rating >= bestRating) best.add(move);
            bestRating = Math.max(rating, bestRating);
            if (turn.shouldStop()) break;
        }
        return best;
    }

    public static void main(String[] arguments) {
        Taikai.run(Bot::choose);
    }
}
