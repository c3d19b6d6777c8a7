#include <gmock/gmock.h>

#include <taikai/players/plugin_server.hpp>

// An isolated plugin runs in a copy of the program that started it, which here is this one.
int main(int count, char** arguments) {
    if (count == 2 && std::string_view(arguments[1]) == taikai::plugin_server_argument) return taikai::serve_plugin();
    testing::InitGoogleMock(&count, arguments);
    return RUN_ALL_TESTS();
}
