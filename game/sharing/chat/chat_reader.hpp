// Turns a chat export of any known form into messages, as its bytes arrive. Its memory does not
// grow with the export.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "game/sharing/chat/json_reader.hpp"
#include "game/sharing/chat/line_reader.hpp"
#include "game/sharing/chat/line_splitter.hpp"
#include "game/sharing/chat/message.hpp"
#include "game/sharing/chat/table_reader.hpp"

namespace perennial {

// The form is told by the content, never by a file's name.
class ChatReader {
public:
    // These two throw BadInput for UTF-16 or binary data.
    void read(std::string_view bytes);
    // There are no more bytes.
    void finish();
    // The bytes so far have ended. A last line with no line end is read if it has a whole result.
    void pause();

    // Empty when the bytes so far complete no more messages.
    std::optional<ChatMessage> next();
    [[nodiscard]] bool has_messages() const { return !messages_.empty(); }

    [[nodiscard]] bool is_json() const { return family_ == Family::json; }
    [[nodiscard]] bool is_json_chat() const { return json_.has_seen_chat(); }
    [[nodiscard]] std::int64_t lines_read() const;

private:
    enum class Family : std::uint8_t { unknown, text, json };

    void choose_family(bool is_whole);
    void read_line(TextLine line);

    Family family_ = Family::unknown;
    std::string start_;  // Held until the family is known.
    ChatMessages messages_;

    JsonReader json_;
    LineSplitter splitter_;
    LineReader lines_;
    std::string separators_ = ",;\t|";
    std::unique_ptr<TableReader> table_;  // Once a header has been found.
};

}  // namespace perennial
