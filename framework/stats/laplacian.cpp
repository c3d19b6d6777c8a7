#include <algorithm>
#include <limits>
#include <numeric>

#include <taikai/stats/laplacian.hpp>

namespace taikai {

void Laplacian::connect(std::size_t a, std::size_t b, double weight) {
    weights_[std::min(a, b) * size_ + std::max(a, b)] += weight;
}

// Gaussian elimination, as the removal of one node after another. Unlike a general Cholesky routine it never
// subtracts, so a pair with one game keeps its weight beside a pair with a billion.
void Laplacian::factorize() {
    for (std::size_t node = 0; node + 1 < size_; ++node) {
        const double* row = &weights_[node * size_];
        degrees_[node] = std::accumulate(row + node + 1, row + size_, std::numeric_limits<double>::min());
        for (std::size_t i = node + 1; i < size_; ++i) {
            const double share = row[i] / degrees_[node];
            if (share == 0) continue;
            double* other = &weights_[i * size_];
            for (std::size_t j = i + 1; j < size_; ++j) other[j] += share * row[j];
        }
    }
}

void Laplacian::solve(std::span<double> b) const {
    double* x = b.data();
    for (std::size_t node = 0; node + 1 < size_; ++node) {
        const double* row = &weights_[node * size_];
        const double share = x[node] / degrees_[node];
        for (std::size_t j = node + 1; j < size_; ++j) x[j] += share * row[j];
    }
    x[size_ - 1] = 0;
    for (std::size_t node = size_ - 1; node-- > 0;) {
        const double* row = &weights_[node * size_];
        x[node] = std::transform_reduce(row + node + 1, row + size_, x + node + 1, x[node]) / degrees_[node];
    }
}

}  // namespace taikai
