#include <numeric>

#include <fmt/format.h>

#include <taikai/output/figures.hpp>
#include <taikai/output/page.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

struct CountedMatch {
    std::uint64_t games = 0;
    MatchCounts counts;
    MatchStatistics match;
    std::optional<SprtSettings> sprt;

    std::optional<double> llr(SprtModel model) const {
        if (!sprt) return std::nullopt;
        SprtSettings test = *sprt;
        test.model = model;
        return sprt_llr(counts, test);
    }
};

void describe_counted_match(Row& row, const CountedMatch& figures) {
    row.add({"format_version", "", in_json}, 1);
    row.add({"games"}, figures.games);
    add_match(row, figures.match);
    row.add({"llr_logistic"}, figures.llr(SprtModel::logistic), decimal_cell<2>);
    row.add({"llr_normalized"}, figures.llr(SprtModel::normalized), decimal_cell<2>);
}

void describe_model(Row& row, const CountedMatch& figures, SprtModel model) {
    const double llr = *figures.llr(model);
    row.add({"model", "Model"}, sprt_model_name(model));
    row.add({"llr", "LLR"}, llr, decimal_cell<2>);
    row.add({"decision", "Decision"}, sprt_decision_name(sprt_decision(llr, *figures.sprt)).value_or("none yet"));
}

void print_counted_page(Page page, const CountedMatch& figures) {
    const MatchStatistics& match = figures.match;
    const Table table{.header = {"Figure", "Value", "95% interval"},
                      .rows = {{"Games", Cell::count(figures.games)},
                               {"Score", score_cell(match.score->value),
                                fmt::format("{:.1f}% to {:.1f}%", 100 * match.score->low, 100 * match.score->high)},
                               {"Elo", elo_cell(match.elo.value), elo_interval_text(match.elo)},
                               {"Normalized Elo", elo_cell(match.normalized_elo)},
                               {"Likelihood of superiority", los_cell(match.los)}}};
    page.table(table);
    if (figures.sprt) {
        const SprtSettings& test = *figures.sprt;
        const std::string title = fmt::format("SPRT of {:g} (H0) against {:g} (H1), with bounds {:.2f} and {:.2f}",
                                              test.elo0, test.elo1, test.lower_bound(), test.upper_bound());
        page.table(
            table_of(in_text, title, std::array{SprtModel::logistic, SprtModel::normalized}, describe_model, figures));
    }
    if (match.too_few_samples) page.paragraph(std::string(too_few_samples_text));
    else if (!match.significant) page.paragraph("These games cannot tell the player and its opponent apart.");
    else
        page.paragraph(
            fmt::format("The player is {} than its opponent.", match.score->value > 0.5 ? "stronger" : "weaker"));
}

}  // namespace

void print_match_counts(std::ostream& out, MatchCounts counts, const std::optional<SprtSettings>& sprt,
                        OutputFormat format) {
    const std::uint64_t samples = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    const CountedMatch figures{samples * (counts.size() / 2), counts, match_statistics(counts), sprt};
    if (format == OutputFormat::json) JsonWriter(out).value(json_of(describe_counted_match, figures));
    else if (format == OutputFormat::csv)
        print_table(out, table_of(in_csv, "", std::array{figures}, describe_counted_match), format);
    else print_counted_page(Page(out, format), figures);
}

}  // namespace taikai
