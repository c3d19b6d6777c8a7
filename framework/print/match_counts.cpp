#include <numeric>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/output/page.hpp>
#include <taikai/print/match_counts.hpp>

namespace taikai {
namespace {

struct CountedMatch {
    std::uint64_t games = 0;
    MatchStatistics match;
    std::optional<SprtSettings> sprt;
    std::array<std::optional<double>, 2> llr;  // by SprtModel
};

constexpr std::array sprt_models{SprtModel::logistic, SprtModel::normalized};

void print_counted_json(std::ostream& out, const CountedMatch& figures) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        json.field("games", figures.games);
        write_match_fields(json, figures.match);
        json.field("llr_logistic", figures.llr[0]);
        json.field("llr_normalized", figures.llr[1]);
    });
}

void print_counted_csv(std::ostream& out, const CountedMatch& figures) {
    std::vector<Cell> row{Cell::count(figures.games)};
    append_rate_cells(row, figures.match.score);
    append_elo_cells(row, figures.match.elo);
    for (const auto& figure : {figures.match.normalized_elo, figures.match.los, figures.llr[0], figures.llr[1]})
        row.push_back(Cell::number(figure, 3));
    const auto header =
        words("games score score_low score_high elo elo_low elo_high nelo los llr_logistic llr_normalized");
    print_table(out, {.header = header, .rows = {row}}, OutputFormat::csv);
}

void print_counted_page(Page page, const CountedMatch& figures) {
    const MatchStatistics& match = figures.match;
    Table table{.header = {"Figure", "Value", "95% interval"},
                .rows = {{"Games", Cell::count(figures.games)},
                         {"Score", score_cell(match.score->value),
                          fmt::format("{:.1f}% to {:.1f}%", 100 * match.score->low, 100 * match.score->high)},
                         {"Elo", elo_cell(match.elo.value), elo_interval_text(match.elo)},
                         {"Normalized Elo", elo_cell(match.normalized_elo)},
                         {"Likelihood of superiority", los_cell(match.los)}}};
    page.table(table);
    if (figures.sprt) {
        const SprtSettings& test = *figures.sprt;
        table = {.title = fmt::format("SPRT of {:g} (H0) against {:g} (H1), with bounds {:.2f} and {:.2f}", test.elo0,
                                      test.elo1, test.lower_bound(), test.upper_bound()),
                 .header = {"Model", "LLR", "Decision"}};
        for (const SprtModel model : sprt_models) {
            const double llr = *figures.llr[static_cast<std::size_t>(model)];
            table.rows.push_back({std::string(sprt_model_name(model)), Cell::number(llr, 2),
                                  std::string(sprt_decision_name(sprt_decision(llr, test)).value_or("none yet"))});
        }
        page.table(table);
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
    CountedMatch figures{.games = samples * (counts.size() / 2), .match = match_statistics(counts), .sprt = sprt};
    for (const SprtModel model : sprt_models) {
        if (!sprt) break;
        SprtSettings test = *sprt;
        test.model = model;
        figures.llr[static_cast<std::size_t>(model)] = sprt_llr(counts, test);
    }
    if (format == OutputFormat::json) print_counted_json(out, figures);
    else if (format == OutputFormat::csv) print_counted_csv(out, figures);
    else print_counted_page(Page(out, format), figures);
}

}  // namespace taikai
