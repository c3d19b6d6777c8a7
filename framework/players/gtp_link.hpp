// Commands to a GTP engine and its replies. Whatever else it writes goes to the log.
#pragma once

#include <taikai/players/player_process.hpp>

namespace taikai {

struct GtpReply {
    bool success = false;
    std::string text;
};

// Nothing unless the line begins a reply.
std::optional<GtpReply> parse_gtp_reply(std::string_view line);

class GtpLink {
public:
    explicit GtpLink(const Entrant& entrant) : process_(entrant) {}
    ~GtpLink() { process_.try_write("quit\n"); }

    // Both throw PlayerFault if no reply comes, and demand() also if it is a refusal.
    GtpReply ask(const std::string& command);
    std::string demand(const std::string& command);
    PlayerProcess& process() { return process_; }

private:
    GtpReply read_first_line();
    void read_later_lines(GtpReply& reply);

    PlayerProcess process_;
    bool closes_replies_ = true;
};

}  // namespace taikai
