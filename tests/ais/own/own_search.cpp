#include <thread>

#include <taikai/sdk/search.hpp>

namespace {

using taikai::Connect4;

struct MiddleFirst {
    static int priority(const Connect4& /*position*/, taikai::Move column) { return -std::abs(column - 3); }
};

// The bundled `lines`, scaled.
class Scaled {
public:
    explicit Scaled(const taikai::Params& params) : scale_(params.real("scale")), nap_(params.integer("nap_us")) {}

    double evaluate(const Connect4& position) const {
        std::this_thread::sleep_for(nap_);
        return scale_ == 0 ? std::nan("") : scale_ * taikai::search::connect4::lines(position);
    }

private:
    double scale_;
    std::chrono::microseconds nap_;
};

// Its candidates depend on the seed, though hardly any seed would show it.
struct Whimsical {
    static taikai::MoveList candidates(const Connect4& position, taikai::Turn& turn) {
        return turn.random().unit() < 1e-9 ? position.moves() : taikai::MoveList{position.moves().front()};
    }
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Whimsical>({.name = "whimsical"}), taikai::search_ai<MiddleFirst>({.name = "middle-first"}),
              taikai::search_ai<Scaled>({.name = "scaled",
                                         .params = {taikai::param::real("scale", "1", 0, 0, ""),
                                                    taikai::param::integer("nap_us", "0", 0, 0, ""),
                                                    taikai::param::integer("depth", "3", 1, 42, "")}}))
