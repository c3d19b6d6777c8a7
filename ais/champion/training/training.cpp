#include "training.hpp"

#include <chrono>
#include <fstream>
#include <iomanip>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "../../solver/pages.hpp"
#include "learner.hpp"

namespace taikai::champion {
namespace {

namespace fs = std::filesystem;

struct Progress {
    network::Weights::Format format;
    std::uint64_t rounds_done;
    std::uint64_t plan;  // a hash of those rounds
    Learner learner;
};

// Two trainings in one folder would write over each other's drafts. A file system without locks is not refused.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
        close(descriptor_);
        throw std::runtime_error(folder.string() + " is in use by another training");
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { close(descriptor_); }

private:
    int descriptor_;
};

std::uint64_t hash_of(std::span<const Round> rounds) {
    std::uint64_t hash = 0;
    for (const Round& round : rounds) {
        hash = mix(hash + static_cast<std::uint64_t>(round.games));
        hash = mix(hash + static_cast<std::uint64_t>(round.depth));
        hash = mix(mix(hash + round.window) + round.steps);
        hash = mix(hash + std::bit_cast<std::uint64_t>(round.rate));
    }
    return hash;
}

// Under another name first, so that a stop at any moment leaves a whole file.
void save(const fs::path& file, const void* data, std::size_t size) {
    const fs::path draft = fs::path(file).concat(".part");
    std::ofstream output(draft, std::ios::binary);
    output.write(static_cast<const char*>(data), static_cast<std::streamsize>(size));
    output.close();
    if (!output) throw std::runtime_error(draft.string() + " cannot be written");
    fs::rename(draft, file);
}

void load(const fs::path& file, void* data, std::size_t size) {
    std::ifstream input(file, std::ios::binary);
    if (fs::file_size(file) != size || !input.read(static_cast<char*>(data), static_cast<std::streamsize>(size)))
        throw std::runtime_error(file.string() + " is damaged, or is for another network");
}

fs::path games_file(const fs::path& folder, std::size_t round) {
    return folder / ("round-" + std::to_string(round + 1) + ".games");
}

void append_round(const fs::path& file, std::vector<Lesson>& lessons) {
    std::vector<Ply> plies(fs::file_size(file) / sizeof(Ply));
    load(file, plies.data(), plies.size() * sizeof(Ply));
    try {
        append_lessons(plies, lessons);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(file.string() + " is damaged: " + error.what());
    }
}

void resume(Progress& progress, const fs::path& file, std::span<const Round> rounds) {
    if (!fs::exists(file)) {
        progress.format = network::Weights::this_format;
        progress.learner.randomise(1);
        return;
    }
    load(file, &progress, sizeof progress);
    const bool fits = progress.format == network::Weights::this_format && progress.rounds_done <= rounds.size();
    if (!fits || progress.plan != hash_of(rounds.first(progress.rounds_done)))
        throw std::runtime_error(file.string() + " is of a training with other rounds or another scale");
}

void run_round(const fs::path& folder, std::size_t index, const Round& round, Learner& learner, unsigned threads,
               std::ostream& log) {
    const auto weights = learner.rounded();
    const std::vector<Ply> plies = play_games(*weights, {round.games, round.depth, index}, threads);
    save(games_file(folder, index), plies.data(), plies.size() * sizeof(Ply));

    std::vector<Lesson> lessons;
    append_lessons(plies, lessons);
    log << round.games << " games at depth " << round.depth << ", misjudged by " << typical_error(*weights, lessons)
        << " discs; " << std::flush;
    for (std::size_t back = 1; back < round.window && back <= index; ++back)
        append_round(games_file(folder, index - back), lessons);
    learner.study(lessons, round.steps, round.rate, index);
    log << "studied " << lessons.size() << " positions";
}

}  // namespace

void train(const fs::path& folder, std::span<const Round> rounds, unsigned threads, std::ostream& log) {
    fs::create_directories(folder);
    const FolderLock lock(folder);
    solver::Pages pages;  // huge ones, since the rows are read at random
    pages.reset(sizeof(Progress));
    Progress& progress = *static_cast<Progress*>(pages.data());
    resume(progress, folder / "progress.bin", rounds);

    const auto save_weights = [&] {
        save(folder / "weights.bin", progress.learner.rounded().get(), sizeof(network::Weights));
    };
    save_weights();
    log << std::fixed << std::setprecision(2);
    for (std::size_t index = progress.rounds_done; index < rounds.size(); ++index) {
        const auto start = std::chrono::steady_clock::now();
        log << "Round " << index + 1 << " of " << rounds.size() << ": " << std::flush;
        run_round(folder, index, rounds[index], progress.learner, threads, log);
        progress.rounds_done = index + 1;
        progress.plan = hash_of(rounds.first(index + 1));
        save(folder / "progress.bin", &progress, sizeof progress);
        save_weights();
        const auto spent = std::chrono::round<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
        log << " (" << spent.count() << " s)\n" << std::flush;
    }
}

}  // namespace taikai::champion
