// The library reads a request line or headers of any length into memory, and has no setting for that.
#pragma once

#include <httplib.h>

namespace taikai::http {

inline constexpr std::size_t largest_head = std::size_t{8} << 10;

// Serves one request a connection, and only once its line and headers have arrived within largest_head.
// A second request could be the unread body of a refused one.
class BoundedServer : public httplib::Server {
public:
    // `too_large` is the JSON that a longer head gets.
    explicit BoundedServer(std::string too_large) : too_large_(std::move(too_large)) {}

private:
    bool process_and_close_socket(socket_t socket) override;
    void serve(socket_t socket);

    std::string too_large_;
};

}  // namespace taikai::http
