// The few values that were used last, where keeping them all would take too much.
#pragma once

#include <algorithm>
#include <list>

namespace taikai {

// A value stays at its address until it is dropped.
template <class Value>
class RecentlyUsed {
public:
    explicit RecentlyUsed(std::size_t most) : most_(most) {}

    // The value that `matches`, or else a new one from `make`, for which the oldest may be dropped first.
    Value& get(const auto& matches, const auto& make) {
        if (const auto found = std::ranges::find_if(values_, matches); found != values_.end()) {
            values_.splice(values_.begin(), values_, found);
            return *found;
        }
        if (values_.size() == most_) values_.pop_back();
        return values_.emplace_front(make());
    }

    void drop(const auto& matches) { values_.remove_if(matches); }

private:
    std::size_t most_;
    std::list<Value> values_;  // the latest first
};

}  // namespace taikai
