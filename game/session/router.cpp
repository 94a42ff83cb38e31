#include "game/session/router.hpp"

#include <fmt/core.h>

#include "engine/core/decode.hpp"
#include "engine/core/errors.hpp"
#include "game/disk/files.hpp"
#include "game/profile/merge.hpp"

namespace perennial {
namespace {

// From the first quotation mark to the last, since the text itself may hold some.
std::string without_quoted_text(std::string message) {
    const std::size_t first = message.find('"');
    if (first != std::string::npos) message.replace(first, message.rfind('"') - first + 1, "…");
    return message;
}

}  // namespace

void Router::take_text(std::string text) {
    readings_.emplace_back(*jobs_).job.start({std::move(text)});
}

void Router::take_link(std::string link) {
    take_text(std::move(link));
    readings_.back().is_link = true;
}

void Router::take_file(const std::string& id) {
    Reading& reading = readings_.emplace_back(*jobs_);
    reading.file = id;
    try {
        if (files_->read(id, 0, std::ssize(profile_file_start)) == profile_file_start) {
            reading.content.kind = Content::Kind::profile;
            return;
        }
        const std::int64_t size = files_->size_of(id);
        check_size(size, max_file_megabytes);
        reading.job.start({files_->read(id, 0, size)});
    } catch (const BadInput& error) {
        reading.content.fault = error.what();
    }
}

void Router::take_chat_file(const std::string& id) {
    Reading& reading = readings_.emplace_back(*jobs_);
    reading.file = id;
    reading.content.kind = Content::Kind::chat_file;
}

std::optional<Content> Router::poll() {
    if (readings_.empty()) return std::nullopt;
    Reading& next = readings_.front();
    if (next.job.is_under_way()) {
        auto result = next.job.collect();
        if (!result) return std::nullopt;
        next.content = std::move(result->answer);
        if (!result->failure.empty()) next.content.fault = result->failure;
    }
    Content content = std::move(next.content);
    content.file = next.file;
    content.is_link = next.is_link;
    readings_.pop_front();
    if (content.fault.empty()) return content;
    content.fault =
        content.file.empty()
            ? without_quoted_text(content.fault)
            : fmt::format("cannot open {}: {}", files_->name_of(content.file), content.fault);
    return content;
}

}  // namespace perennial
