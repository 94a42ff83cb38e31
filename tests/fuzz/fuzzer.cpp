// libFuzzer's entry points. PERENNIAL_FUZZ names the target, and the last argument is its corpus.
#include <cstdint>
#include <cstdlib>

#include <fmt/core.h>

#include "game/disk/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

const perennial::fuzz::Target& chosen_target() {
    static const char* const name = std::getenv("PERENNIAL_FUZZ");  // NOLINT(concurrency-mt-unsafe)
    for (const perennial::fuzz::Target& target : perennial::fuzz::targets()) {
        if (name != nullptr && target.name == name) return target;
    }
    throw std::invalid_argument("PERENNIAL_FUZZ names no target");
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::filesystem::path corpus = std::span(*arguments, *count).back();
    if (!is_directory(corpus)) return 0;
    int number = 0;
    for (const std::string& sample : chosen_target().samples())
        perennial::write_file(corpus / fmt::format("sample-{}", ++number), sample);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const std::span input(bytes, size);
    offer(chosen_target(), std::string(input.begin(), input.end()));
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
