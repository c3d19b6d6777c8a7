#include <fmt/format.h>

#include <taikai/players/gtp_link.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

// Banners are often drawn with a reply's mark, as in "=====", "= Edax =" and "=> ready".
bool is_decoration(std::string_view line) {
    if (line.size() == 1 || !line.starts_with('=')) return false;
    return std::ispunct(static_cast<unsigned char>(line[1])) != 0 || line.ends_with('=');
}

// A number with nothing after it stays, since "=4" may be a move in Connect Four.
std::string_view without_reply_id(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    const bool has_id = end != std::string_view::npos && (text[end] == ' ' || text[end] == '\t');
    return has_id ? text.substr(end) : text;
}

}  // namespace

std::optional<GtpReply> parse_gtp_reply(std::string_view line) {
    const bool success = line.starts_with('=');
    if (!success && !line.starts_with('?')) return std::nullopt;
    if (is_decoration(line)) return std::nullopt;
    return GtpReply{success, std::string(trimmed(without_reply_id(line.substr(1))))};
}

GtpReply GtpLink::ask(const std::string& command) {
    process_.write_line(command);
    GtpReply reply = read_first_line();
    read_later_lines(reply);
    return reply;
}

std::string GtpLink::demand(const std::string& command) {
    const GtpReply reply = ask(command);
    if (reply.success) return reply.text;
    throw PlayerFault(FaultKind::error,
                      fmt::format("refused {}: {}", quoted_output(command), quoted_output(reply.text)));
}

GtpReply GtpLink::read_first_line() {
    std::optional<GtpReply> reply;
    std::string stray;
    try {
        process_.read_line([&](std::string_view line) {
            reply = parse_gtp_reply(line);
            if (reply) return true;
            process_.log(line);
            stray = line;
            return false;
        });
    } catch (const PlayerFault& fault) {
        throw with_last_words(fault, stray, "a GTP reply starts with = or ?");
    }
    return reply.value_or(GtpReply{});
}

// A reply runs to a blank line, and its later lines may look like replies themselves. Some engines
// leave that line out, so it is waited for briefly, and in vain only once.
void GtpLink::read_later_lines(GtpReply& reply) {
    constexpr Micros longest_wait = std::chrono::milliseconds(20);
    constexpr int most_lines = 1000;  // any more are read as stray lines, under the move's deadline
    const Clock::time_point until = Clock::now() + (closes_replies_ ? longest_wait : Micros{});
    for (int count = 0; count < most_lines; ++count) {
        const std::optional<std::string> line = process_.line_by(until);
        if (!line) break;
        const std::string_view text = trimmed(*line);
        if (text.empty()) return;
        if (count == 0 && !reply.success) process_.log("? " + reply.text);
        process_.log(text);
        if (reply.text.empty()) reply.text = text;
        else if (count == 0 && !reply.success) reply.text.append(" ").append(text);
    }
    closes_replies_ = false;
}

}  // namespace taikai
