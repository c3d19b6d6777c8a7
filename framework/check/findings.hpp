// What `check` has found out about a player or a game.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include <taikai/base/wire.hpp>

namespace taikai::check {

// In rising order: a player's verdict is the highest in any game.
enum class Verdict : std::uint8_t { skip, pass, fail };
inline constexpr std::array<std::string_view, 3> verdict_names{"skip", "pass", "fail"};

struct Finding {
    Verdict verdict = Verdict::pass;
    std::string detail;  // what went wrong, why the check does not apply, or a remark on a pass
    std::string advice;  // how to mend a failure
    std::string game;    // in which a player failed
    TAIKAI_FIELDS(verdict, detail, advice, game)
};

// Unlike the other reasons for a skip, it leaves open whether the player is sound.
inline constexpr const char* needs_its_clock = "it cannot play by a budget of nodes in place of its time limit";

inline Finding skipped(std::string reason) { return {Verdict::skip, std::move(reason)}; }

// A finding for each of `check_names`. A check is given as the enumerator with its index.
struct Checked {
    std::string name;
    std::span<const std::string_view> check_names;
    std::vector<Finding> findings;

    Checked(std::string own_name, std::span<const std::string_view> checks)
        : name(std::move(own_name)), check_names(checks), findings(checks.size(), {Verdict::skip}) {}

    bool failed() const { return std::ranges::count(findings, Verdict::fail, &Finding::verdict) > 0; }
    bool is_in_doubt() const { return std::ranges::count(findings, needs_its_clock, &Finding::detail) > 0; }
    const Finding& finding(auto check) const { return findings.at(static_cast<std::size_t>(check)); }

    // Keeps the first failure, or else a pass.
    void note(auto check, Finding found) {
        Finding& kept = findings.at(static_cast<std::size_t>(check));
        const bool is_blank = kept.verdict == Verdict::skip && kept.detail.empty();
        if (is_blank || found.verdict > kept.verdict) kept = std::move(found);
    }

    // Says why the checks that have not run never will.
    void skip_the_rest(const std::string& reason = "an earlier check failed") {
        for (std::size_t check = 0; check < findings.size(); ++check) note(check, skipped(reason));
    }
};

}  // namespace taikai::check
