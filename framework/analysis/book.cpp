#include <cmath>
#include <unordered_set>

#include <taikai/analysis/book.hpp>
#include <taikai/match/opening.hpp>

namespace taikai {
namespace {

// Lines that are neither over nor at a forced pass, each position once.
class BookCandidates {
public:
    BookCandidates(const BookRequest& request, std::vector<std::string>& warnings)
        : request_(request), random_(request.seed) {
        if (!request.file) return;
        const auto add = [&](const FilePosition& found) {
            if (is_new(found.line)) filed_.push_back(found.line);
        };
        if (auto warning = read_opening_file(*request.file, request.judge.game, add))
            warnings.push_back(std::move(*warning));
        random_.shuffle(filed_);
    }

    std::optional<Line> next() {
        if (request_.file) return taken_ < filed_.size() ? std::optional(filed_[taken_++]) : std::nullopt;
        constexpr int most_repeats = 20'000;
        for (; repeats_ < most_repeats; ++repeats_) {
            Line line(request_.judge.game);
            while (std::ssize(line.moves) < request_.plies && !line.position.is_over())
                line.play(random_.pick(line.position.moves()));
            if (!is_new(line)) continue;
            repeats_ = 0;
            return line;
        }
        return std::nullopt;
    }

private:
    bool is_new(const Line& line) {
        return !line.position.is_over() && !line.position.must_pass() &&
               seen_.insert(symmetric_hash(line.position)).second;
    }

    const BookRequest& request_;
    Random random_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<Line> filed_;
    std::size_t taken_ = 0;
    int repeats_ = 0;  // in a row
};

// An AI that only scores moves values a position as its best move.
std::optional<double> value_of_opening(RemotePlayer& player, const Line& line, std::uint64_t seed) {
    const Question question = fresh_question(player, line, seed + line.position.hash());
    if (const std::optional<double> value = player.ask(question).value()) return value;
    std::optional<double> best;
    for (const double score : player.ask(question.wanting(Wanted::scores)).numbers.value_or(std::vector<double>()))
        if (std::isfinite(score)) best = std::max(best.value_or(score), score);
    return best;
}

class BookMaker {
public:
    explicit BookMaker(const BookRequest& request)
        : request_(request), book_{.game = request.judge.game}, candidates_(request, book_.warnings) {}

    Book make(int threads, const std::function<void(const Book&)>& on_progress) {
        const PoolOptions options{.threads = threads, .on_progress = [&](const PoolProgress&) { on_progress(book_); }};
        for (std::vector<Line> lines = next_lines(); !lines.empty() && !book_.unanswered.any(); lines = next_lines())
            judge(std::move(lines), options);
        if (!request_.within) keep_the_most_level();
        return std::move(book_);
    }

private:
    static constexpr std::size_t judged_for_each_kept = 4;  // without `within`
    static constexpr std::size_t most_misses = 5'000;       // in a row

    std::size_t wanted() const { return request_.within ? request_.count : judged_for_each_kept * request_.count; }

    // About as many as it should take, since each round starts the AI anew.
    std::vector<Line> next_lines() {
        constexpr std::size_t most_in_a_round = 10'000;
        const std::size_t missing = wanted() - book_.openings.size();
        const std::size_t likely = missing * (book_.judged + 1) / (book_.openings.size() + 1);
        const std::size_t count =
            misses_ >= most_misses ? 0 : std::min({likely, most_in_a_round, 4 * book_.judged + 16});
        std::vector<Line> lines;
        while (lines.size() < count) {
            std::optional<Line> line = candidates_.next();
            if (!line) break;
            lines.push_back(std::move(*line));
        }
        return lines;
    }

    void judge(std::vector<Line> lines, const PoolOptions& options) {
        std::vector<std::optional<double>> values(lines.size());
        std::vector<PoolTask> tasks;
        tasks.reserve(lines.size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
            tasks.push_back({&request_.judge, [&, index](RemotePlayer& player) {
                                 values[index] = value_of_opening(player, lines[index], request_.seed);
                             }});
        }
        book_.unanswered = run_tasks(tasks, options);
        if (book_.judged == 0 && !book_.unanswered.any() &&
            std::ranges::none_of(values, &std::optional<double>::has_value))
            throw InputError("--ai", request_.judge.spec.name + " reports no value, so it cannot say what is level");
        for (std::size_t index = 0; index < lines.size() && book_.openings.size() < wanted(); ++index)
            consider(std::move(lines[index]), values[index]);
    }

    void consider(Line line, std::optional<double> value) {
        ++book_.judged;
        ++misses_;
        if (!value) return;
        if (request_.within && std::abs(*value) > *request_.within) {
            book_.nearest_miss = std::min(book_.nearest_miss.value_or(INFINITY), std::abs(*value));
            return;
        }
        book_.openings.push_back({std::move(line), *value + 0.0});
        misses_ = 0;
    }

    void keep_the_most_level() {
        std::ranges::stable_sort(book_.openings, {},
                                 [](const BookOpening& opening) { return std::abs(opening.value); });
        book_.openings.resize(std::min(book_.openings.size(), request_.count));
    }

    const BookRequest& request_;
    Book book_;
    BookCandidates candidates_;
    std::size_t misses_ = 0;
};

}  // namespace

Book make_book(const BookRequest& request, int threads, const std::function<void(const Book&)>& on_progress) {
    return BookMaker(request).make(threads, on_progress);
}

}  // namespace taikai
