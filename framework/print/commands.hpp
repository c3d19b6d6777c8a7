// What each command prints, apart from a tournament's report. The warnings and failures of an analysis appear only
// in JSON: the caller prints them on standard error.
#pragma once

#include <taikai/analysis/audit.hpp>
#include <taikai/analysis/book.hpp>
#include <taikai/analysis/compare.hpp>
#include <taikai/analysis/exact.hpp>
#include <taikai/analysis/review.hpp>
#include <taikai/analysis/search_tree.hpp>
#include <taikai/output/table.hpp>
#include <taikai/players/game_catalog.hpp>
#include <taikai/stats/match.hpp>
#include <taikai/store/run_info.hpp>
#include <taikai/summary/history.hpp>

namespace taikai {

struct Listing {
    std::vector<OfferedGame> games;
    std::vector<AiInfo> ais;
    std::vector<OfferedGame> known_games;  // among which to say what each AI plays
};
// A line for each game and each AI.
void print_catalog(std::ostream& out, const Listing& listing, OutputFormat format);
// All that each of them declares.
void print_details(std::ostream& out, const Listing& listing, OutputFormat format);

// What `run --dry-run` prints.
void print_plan(std::ostream& out, const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder,
                OutputFormat format);

// The statistics of counts from anywhere, which must hold a game. With `sprt`, its LLR in both models too.
void print_match_counts(std::ostream& out, MatchCounts counts, const std::optional<SprtSettings>& sprt,
                        OutputFormat format);

// `totals_only` leaves out the rows by position, except in JSON.
void print_comparison(std::ostream& out, const Comparison& comparison, OutputFormat format, bool totals_only);
void write_comparison_json(std::ostream& out, const Comparison& comparison);
void write_comparison_page(std::ostream& out, const Comparison& comparison);

void print_exact(std::ostream& out, const ExactResult& result, OutputFormat format);

// People see the first `most_drawn` mistakes; JSON and CSV hold them all.
void print_audit(std::ostream& out, const Audit& audit, OutputFormat format, std::size_t most_drawn);

// A row for each node.
void print_tree(std::ostream& out, const SearchTree& tree, OutputFormat format);

struct Replay {
    std::array<std::string, 2> players;  // the first, the second
    GameRecord game;
    bool is_recorded = false;  // by the tournament; a game that is played again has records in any case
    Review review;
    std::vector<std::string> warnings;
};

void print_replay(std::ostream& out, const Replay& replay, OutputFormat format);
void write_replay_page(std::ostream& out, const Replay& replay);

// Without a format, only the lines of an opening file.
void print_book(std::ostream& out, const Book& book, std::optional<OutputFormat> format);

void print_history(std::ostream& out, const History& history, OutputFormat format);
void write_history_page(std::ostream& out, const History& history);

}  // namespace taikai
