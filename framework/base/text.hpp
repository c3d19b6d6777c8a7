#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>  // for those who include this: fmt::join is here from fmt 11 on

namespace taikai {

// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view text);
std::string lower_case(std::string_view text);  // ASCII letters only
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);  // keeps empty parts
std::vector<std::string> words(std::string_view text);

// Replaces bytes that are not UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view text);
// Safe to show on one line of a terminal: valid UTF-8, with control characters written as \n or \x1b.
std::string printable(std::string_view text);
// The same, but it keeps line breaks.
std::string printable_lines(std::string_view text);
// With full-width letters and the like in their usual forms (NFKC).
std::string in_plain_forms(std::string_view text);
// UTF-8 from UTF-8, from Shift_JIS as Windows writes it, or else from a Western code page.
std::string guessed_text(std::string_view bytes);
// The same for a file's name, with the letters joined that macOS takes apart (NFC).
std::string guessed_name(std::string_view bytes);
// Terminal columns; Japanese characters take two.
std::size_t display_width(std::string_view text);
// One word for a POSIX shell, quoted only if it must be.
std::string shell_word(std::string_view text);

// "; did you mean 'x'?" for a near miss, else "; expected one of: a, b" if the list is short, else "".
std::string suggestion(std::string_view wrong, const std::vector<std::string>& valid);

std::string with_commas(std::uint64_t number);                     // 1,234,567
std::string counted(std::uint64_t number, std::string_view noun);  // "1 game", "1,000 games"
std::string duration_text(std::chrono::duration<double> time);     // "850 µs", "1.25 s", "3 min 20 s"

}  // namespace taikai
