#include <numeric>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include <taikai/pairing/knockout.hpp>
#include <taikai/pairing/swiss.hpp>

namespace taikai {
namespace {

using testing::ElementsAre;

Contest contest_of(Format format, std::size_t players, std::optional<std::size_t> rounds = {},
                   std::uint64_t games = 1) {
    Contest contest{format, std::vector<std::size_t>(players), games, round_count(format, players, rounds)};
    std::iota(contest.seeds.begin(), contest.seeds.end(), 0);
    return contest;
}

void score(const Contest& contest, Match& match, double first_points) {
    match.first_points = first_points;
    match.second_points = static_cast<double>(match.games()) - first_points;
    match.is_played_out = true;
    match.winner = winner_of(contest, match);
}

// With seed 0 the higher seed always wins.
Rounds play_swiss(const Contest& contest, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    SwissPairer pairer(contest);
    Rounds rounds;
    while (rounds.size() < contest.rounds) {
        rounds.push_back(pairer.next_round(rounds));
        for (Match& match : rounds.back().matches) {
            const std::uint64_t halves =
                seed == 0 ? (match.first < match.second ? 2 * contest.games : 0) : random() % (2 * contest.games + 1);
            score(contest, match, static_cast<double>(halves) / 2);
        }
    }
    return rounds;
}

void expect_sound(const Contest& contest, const Rounds& rounds) {
    SCOPED_TRACE(std::to_string(contest.seeds.size()) + " players, rounds: " + std::to_string(contest.rounds));
    std::set<std::pair<std::size_t, std::size_t>> met;
    std::set<std::size_t> rested;
    for (const Round& round : rounds) {
        std::vector<std::size_t> present = round.byes;
        ASSERT_EQ(round.byes.size(), contest.seeds.size() % 2);
        for (const std::size_t player : round.byes) ASSERT_TRUE(rested.insert(player).second);
        for (const Match& match : round.matches) {
            ASSERT_TRUE(met.insert(std::minmax(match.first, match.second)).second);
            present.insert(present.end(), {match.first, match.second});
        }
        std::ranges::sort(present);
        ASSERT_EQ(present, contest.seeds);
    }
}

TEST(Swiss, SmallFieldsRepeatNoPairAndNoByeInAnyNumberOfRounds) {
    for (std::size_t players = 2; players <= 16; ++players) {
        for (std::size_t rounds = 1; rounds <= most_swiss_rounds(players); ++rounds) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const Contest contest = contest_of(Format::swiss, players, rounds, 1 + seed % 2);
                expect_sound(contest, play_swiss(contest, seed));
            }
        }
    }
}

TEST(Swiss, NorDoLargeOnes) {
    const std::vector<std::pair<std::size_t, std::size_t>> fields{{27, 27}, {40, 20},  {40, 39},  {65, 65},  {100, 50},
                                                                  {101, 9}, {255, 30}, {999, 12}, {1000, 20}};
    for (const auto& [players, rounds] : fields) {
        for (std::uint64_t seed = 0; seed < 2; ++seed) {
            const Contest contest = contest_of(Format::swiss, players, rounds);
            expect_sound(contest, play_swiss(contest, seed));
        }
    }
}

TEST(Swiss, EqualPointsMeetSoThatOnePlayerWinsEveryMatch) {
    const Contest contest = contest_of(Format::swiss, 64, {}, 2);
    const Rounds rounds = play_swiss(contest, 0);
    ASSERT_EQ(rounds.size(), 6);
    for (std::size_t number = 0; number < 4; ++number) {
        const Standings before =
            standings_after(contest, Rounds(rounds.begin(), rounds.begin() + static_cast<std::ptrdiff_t>(number)));
        for (const Match& match : rounds[number].matches)
            EXPECT_EQ(before.by_player[match.first].points, before.by_player[match.second].points);
    }
    const Standings last = standings_after(contest, rounds);
    EXPECT_EQ(std::ranges::count(last.by_player, 12.0, &Standing::points), 1);
    EXPECT_EQ(last.order.front(), 0);
}

TEST(Swiss, TheByeGoesToTheLowestAndScoresAFullMatch) {
    const Contest contest = contest_of(Format::swiss, 5, 1, 4);
    const Rounds rounds = play_swiss(contest, 0);
    EXPECT_THAT(rounds[0].byes, ElementsAre(4));
    EXPECT_EQ(standings_after(contest, rounds).by_player[4].points, 4);
}

TEST(Swiss, SeatsStayBalancedWithOneGameAMatch) {
    for (const std::size_t players : {12, 33, 40, 200}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Contest contest = contest_of(Format::swiss, players, std::min<std::size_t>(players / 2, 11));
            const Rounds rounds = play_swiss(contest, seed);
            const Seating seating(contest, rounds);
            for (const std::size_t player : contest.seeds) EXPECT_LE(std::abs(seating.lead(player)), 2);
            for (const Match& match : rounds.back().matches)
                EXPECT_EQ(match.first_game % 2 == 0, match.first < match.second);
        }
    }
}

TEST(Swiss, BuchholzBreaksATie) {
    const Contest contest = contest_of(Format::swiss, 6, 2);
    const auto played = [&](std::size_t first, std::size_t second, double points) {
        Match match{first, second, 0, 1};
        score(contest, match, points);
        return match;
    };
    const Round first{{played(0, 3, 1), played(1, 4, 1), played(2, 5, 1)}};
    const Round second{{played(0, 1, 0), played(2, 3, 1), played(4, 5, 1)}};
    const Standings standings = standings_after(contest, {first, second});
    EXPECT_THAT(standings.order, ElementsAre(1, 2, 0, 4, 3, 5));
    EXPECT_EQ(standings.by_player[1].buchholz, 2);
    EXPECT_EQ(standings.by_player[2].buchholz, 0);
    EXPECT_EQ(standings.by_player[2].rank, 2);
    EXPECT_EQ(standings.by_player[4].rank, 3);  // level with player 0 in both
}

TEST(Knockout, TheBestSeedsGetTheByesAndMeetLast) {
    for (std::size_t players = 2; players <= 1000; players += players < 40 ? 1 : 96) {
        const Contest contest = contest_of(Format::knockout, players);
        Rounds rounds;
        std::size_t matches = 0;
        while (rounds.size() < contest.rounds) {
            rounds.push_back(next_knockout_round(contest, rounds));
            for (Match& match : rounds.back().matches) score(contest, match, match.first < match.second ? 1 : 0);
            matches += rounds.back().matches.size();
        }
        ASSERT_TRUE(is_finished(contest, rounds));
        ASSERT_EQ(matches, players - 1);
        ASSERT_EQ(rounds[0].byes.size(), std::bit_ceil(players) - players);
        for (const std::size_t player : rounds[0].byes) ASSERT_LT(player, rounds[0].byes.size());
        const Standings standings = standings_after(contest, rounds);
        for (const std::size_t player : contest.seeds)
            ASSERT_EQ(standings.by_player[player].rank, std::bit_floor(player) + 1);
    }
}

TEST(Knockout, ADrawGetsExtraGamesAndThenGoesToTheHigherSeed) {
    const Contest contest = contest_of(Format::knockout, 2, {}, 2);
    Match match{1, 0, 0, 2};
    score(contest, match, 1);
    EXPECT_TRUE(needs_extra_games(contest, match));
    EXPECT_FALSE(match.winner);
    match.end_game += most_extra_games;
    score(contest, match, 6);
    EXPECT_EQ(match.winner, 0);
}

}  // namespace
}  // namespace taikai
