// Ways to pair off a field in which some have met already. Its members are numbered from 0, and are an even number.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace taikai {

using Pairing = std::vector<std::pair<std::size_t, std::size_t>>;

class Meetings {
public:
    explicit Meetings(std::size_t members) : members_(members), have_met_(members * members) {}

    std::size_t members() const { return members_; }
    bool have_met(std::size_t one, std::size_t other) const { return have_met_[one * members_ + other]; }
    void add(const Pairing& round);

private:
    std::size_t members_;
    std::vector<bool> have_met_;
};

// Any pairing of all of `members` with no rematch. Which one depends on their order.
std::optional<Pairing> pair_all(const Meetings& meetings, const std::vector<std::size_t>& members);

// The rounds in which everybody meets everybody once.
std::vector<Pairing> round_robin_rounds(std::size_t members);

// So many further rounds with no rematch. It tries a few random ways, and so may miss one.
std::optional<std::vector<Pairing>> find_further_rounds(const Meetings& meetings, std::size_t count);

}  // namespace taikai
