#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/game_tests.hpp>
#include <taikai/players/library.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/shared_memory.hpp>
#include <taikai/rules/game_fault.hpp>

namespace taikai::check {
namespace {

struct GameTest {
    GameCheck check;
    Finding (*run)(SampleGames&);
};

// A crash, a passed limit or an endless game may show in any of these. A failure ends the testing.
constexpr std::array<GameTest, 3> tests_of_rules{
    {{GameCheck::copies, check_copies}, {GameCheck::moves, check_moves}, {GameCheck::limits, check_limits}}};
// Whatever goes wrong in one of these is that check's own failure.
constexpr std::array<GameTest, 5> tests_of_extras{{{GameCheck::names, check_move_names},
                                                   {GameCheck::boards, check_boards},
                                                   {GameCheck::hashes, check_hashes},
                                                   {GameCheck::mirrors, check_mirrors},
                                                   {GameCheck::shortcuts, check_shortcuts}}};

constexpr const char* advice_on_broken_promise =
    "Mend the rules, or what description() says of them. A run stops when it meets this.";
constexpr const char* advice_on_game_crash =
    "Look for an index outside an array, or an endless loop. In a debugger, `taikai perft --game ... --moves ...` "
    "reaches that position.";

struct TestOutcome {
    GameCheck check = GameCheck::interface;
    Finding finding;
    TAIKAI_FIELDS(check, finding)
};

// The rules' own handler has put the cause in the last line, which says more than the exit status.
std::string cause_of_ending(std::string_view ending) {
    const std::size_t told = ending.find("the game '");
    return told == std::string_view::npos ? "it " + std::string(ending) : std::string(ending.substr(told));
}

class GameExamination {
public:
    GameExamination(GameCandidate& game, Micros patience) : game_(game), patience_(patience) {}

    void run() {
        const Finding loaded = in_job(GameCheck::interface, [&](Trail&) { return load(); }).finding;
        game_.note(GameCheck::interface, loaded);
        if (loaded.verdict == Verdict::skip) game_.skip_the_rest(loaded.detail);
        if (loaded.verdict == Verdict::pass && rules_pass()) {
            for (const GameTest& test : tests_of_extras) run_test(test, test.check, test.check);
            if (!game_.failed()) run_usual_trial();
        }
        game_.skip_the_rest();
    }

private:
    TestOutcome load() const {
        constexpr GameCheck check = GameCheck::interface;
        try {
            load_game(game_.source);
            return {check, {}};
        } catch (const RefusedSettings& refusal) {
            if (game_.is_variant) return {check, skipped(fmt::format("it refuses its settings ({})", refusal.what()))};
            return {check, {Verdict::fail, refusal.what(), "Let it start with these parameters, or choose others."}};
        } catch (const std::runtime_error& error) {
            return {check, {Verdict::fail, error.what(), "Mend what description() returns."}};
        }
    }

    bool rules_pass() {
        for (const GameTest& test : tests_of_rules) {
            run_test(test, GameCheck::limits, GameCheck::crashes);
            if (game_.failed()) return false;
        }
        game_.note(GameCheck::crashes, {});
        game_.note(GameCheck::ends, {});
        return true;
    }

    void run_test(const GameTest& test, GameCheck for_broken_promise, GameCheck for_crash) {
        const auto [check, finding] = in_job(for_crash, [&](Trail& trail) -> TestOutcome {
            try {
                SampleGames games(load_game(game_.source), trail, game_.is_variant);
                return {test.check, test.run(games)};
            } catch (const GameCheckFailed& failure) {
                return {failure.check, {Verdict::fail, trail.placed(failure.what()), failure.advice}};
            } catch (const GameFault& fault) {
                return {for_broken_promise, {Verdict::fail, trail.placed(fault.what()), advice_on_broken_promise}};
            }
        });
        game_.note(check, finding);
    }

    // So that no command refuses a game that has passed here.
    void run_usual_trial() {
        try {
            open_game(game_.source, "");
        } catch (const RefusedGame& refusal) {
            game_.note(GameCheck::limits, {Verdict::fail, refusal.cause, advice_on_broken_promise});
        }
    }

    TestOutcome in_job(GameCheck for_crash, const std::function<TestOutcome(Trail&)>& test) const {
        const std::shared_ptr<Trail> trail = shared_with_children<Trail>();
        Job job([&](JobLink& link) { link.send(wire::encode(test(*trail))); });
        std::string cause = "it hung for " + duration_text(patience_);
        try {
            for (std::uint64_t steps = UINT64_MAX; steps != trail->steps();) {
                steps = trail->steps();
                const std::optional<std::string> message = job.receive(Clock::now() + patience_);
                if (message) return wire::decode<TestOutcome>(*message);
            }
        } catch (const JobEnded& ending) {
            cause = cause_of_ending(ending.what());
        }
        return {for_crash, {Verdict::fail, trail->placed(cause), advice_on_game_crash}};
    }

    GameCandidate& game_;
    Micros patience_;
};

std::vector<std::string> extreme_values(const ParamInfo& param) {
    if (param.type == TAIKAI_PARAM_BOOLEAN) return {"false", "true"};
    std::vector<std::string> values = param.choices;
    if (param.min != param.max) values.insert(values.end(), {fmt::to_string(param.min), fmt::to_string(param.max)});
    return values;
}

}  // namespace

std::vector<GameCandidate> with_variants(const GameInfo& game) {
    std::vector<GameCandidate> found{GameCandidate(source_of(game, {}, ""))};
    for (const ParamInfo& param : game.params) {
        for (const std::string& value : extreme_values(param)) {
            GameCandidate variant(source_of(game, {{param.name, value}}, ""));
            variant.is_variant = true;
            if (variant.name != found.front().name) found.push_back(std::move(variant));
        }
    }
    return found;
}

void run_game_checks(std::vector<GameCandidate>& games, Micros patience,
                     const std::function<void(double, const std::string&)>& on_progress) {
    bool defaults_failed = false;
    for (std::size_t i = 0; i < games.size(); ++i) {
        GameCandidate& game = games[i];
        on_progress(static_cast<double>(i) / static_cast<double>(games.size()), game.name);
        // Its variants would only repeat the failure.
        if (game.is_variant && defaults_failed) game.skip_the_rest("it fails with its defaults");
        else GameExamination(game, patience).run();
        if (!game.is_variant) defaults_failed = game.failed();
    }
}

}  // namespace taikai::check
