#include <cstdint>
#include <cstdlib>

#include <taikai/players/plugin_server.hpp>

#include "../properties.hpp"

// Looking up a game's name starts this program again, which must then serve plugins and not fuzz.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    if (*count == 2 && std::string_view((*arguments)[1]) == taikai::plugin_server_argument)
        std::_Exit(taikai::serve_plugin());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taikai::fuzz::TAIKAI_PROPERTY({reinterpret_cast<const char*>(data), size});
    return 0;
}
