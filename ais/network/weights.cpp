#include "weights.hpp"

#include <bit>
#include <fstream>
#include <stdexcept>
#include <string>

// A compiler would take minutes over the same numbers as an array.
asm(R"(
    .pushsection .rodata
    .balign 64
    .hidden taikai_network_weights
    .globl taikai_network_weights
taikai_network_weights:
    .incbin "weights.bin"
    .popsection
)");
extern "C" const taikai::network::Weights taikai_network_weights;

namespace taikai::network {

static_assert(std::endian::native == std::endian::little, "a weights file is little-endian");

const Weights& bundled_weights() { return taikai_network_weights; }

std::unique_ptr<Weights> read_weights(const std::filesystem::path& file) {
    const auto refusal = [&file](const std::string& cause) { return std::runtime_error(file.string() + cause); };
    std::ifstream input(file, std::ios::binary);
    if (!input) throw refusal(" cannot be read");
    auto weights = std::make_unique<Weights>();
    input.read(reinterpret_cast<char*>(weights.get()), sizeof(Weights));
    if (weights->format != Weights::this_format)
        throw refusal(" is not a weights file, such as the weights.bin that `./dev train` writes");
    if (!input || input.peek() != std::ifstream::traits_type::eof())
        throw refusal(" is damaged: a weights file has " + std::to_string(sizeof(Weights)) + " bytes");
    return weights;
}

}  // namespace taikai::network
