// The default openings: random plies, drawn so that no position comes twice, not even as a mirror image.
//
// They come in stages, each a ply longer and twice as large as the last. A large stage is split into blocks by
// the positions' hashes. So two blocks share no position, and only the one in use need be remembered.
#pragma once

#include <memory>
#include <mutex>

#include <taikai/base/recently_used.hpp>
#include <taikai/games/position.hpp>

namespace taikai {

class FreshOpenings {
public:
    class Block;
    // Keeps a thread's block at hand from one call to the next.
    using Bookmark = std::shared_ptr<Block>;

    FreshOpenings(const Position& game, std::uint64_t seed) : game_(game), seed_(seed) {}

    // Any thread may call it. It first draws the earlier openings of that block, unless some thread already has.
    void get(std::uint64_t number, Bookmark& bookmark, Line& into);

private:
    Bookmark find_block(std::uint64_t number);

    Position game_;
    std::uint64_t seed_;
    std::mutex mutex_;
    // More than one, since the pairs of a tournament take turns and may be far apart.
    RecentlyUsed<Bookmark> recent_{12};
};

}  // namespace taikai
