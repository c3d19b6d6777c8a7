// The figures in what an engine prints for people, where its protocol has no fields for them.
#pragma once

#include <optional>
#include <string_view>

#include <taikai/abi/turn.h>

namespace taikai {

// Takes the last number after each of the words for a depth, a value and a count of nodes, as in
// "Depth 12-20 | Eval +M7 | Node 1.5M".
void read_printed_work(std::string_view text, taikai_work& work);

// The finite number that starts the text, which is left with the rest.
std::optional<double> take_number(std::string_view& text);
// Within the range that the sums allow.
std::uint64_t as_count(double number);

}  // namespace taikai
