#include "engine/formats/link.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "engine/core/decode.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"

namespace perennial {
namespace {

constexpr std::size_t not_found = std::string_view::npos;
constexpr std::string_view round_a_link = " \t\r\n\"<>\\";

constexpr bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

constexpr bool is_ascii_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

void check_link_size(std::string_view link) {
    if (std::ssize(link) <= max_link_bytes) return;
    throw BadInput(
        fmt::format("the link is longer than the limit of {} bytes", with_commas(max_link_bytes)));
}

// Chat programs leave a last dash out of a link, so that one is encoded too.
std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char& letter : text) {
        const bool is_kept = is_ascii_letter(letter) || is_ascii_digit(letter) ||
                             ((letter == '-' || letter == '=') && &letter != &text.back());
        encoded += is_kept ? std::string{letter}
                           : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return encoded;
}

// Control characters become spaces, but for the ends of lines.
std::string percent_decoded(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        auto byte = static_cast<unsigned char>(text.front());
        unsigned char named = 0;
        const bool is_escape =
            byte == '%' && text.size() >= 3 &&
            std::from_chars(text.data() + 1, text.data() + 3, named, 16).ptr == text.data() + 3;
        if (is_escape) byte = named;
        bytes += byte < ' ' && byte != '\n' ? ' ' : static_cast<char>(byte);
        text.remove_prefix(is_escape ? 3 : 1);
    }
    // The space keeps the first bytes from being taken for a byte order mark.
    return decode_text(' ' + bytes).substr(1);
}

// A code has a letter, a dash, a digit and, after three more symbols, another dash.
bool is_payload(std::string_view fragment) {
    if (fragment.starts_with("weekly=") || fragment.starts_with("weekly%3D") ||
        fragment.starts_with("join=") || fragment.starts_with("join%3D") ||
        fragment.starts_with("Perennial%20"))
        return true;
    for (std::size_t dash = 1; dash + 5 < fragment.size(); ++dash) {
        if (fragment[dash] == '-' && is_ascii_letter(fragment[dash - 1]) &&
            is_ascii_digit(fragment[dash + 1]) && fragment[dash + 5] == '-')
            return true;
    }
    return false;
}

// In a word that may have a name or a bracket before the link.
std::optional<LinkPlace> link_in_word(std::string_view word) {
    const std::size_t slashes = word.find("://");
    const std::size_t mark = word.find('#');
    std::size_t start = slashes < mark ? slashes : 0;
    while (start > 0 && is_ascii_letter(word[start - 1])) --start;
    if (upper_ascii(word.substr(start, link_scheme.size())) == upper_ascii(link_scheme))
        return LinkPlace{start, start + link_scheme.size(), word.size()};
    if (mark == not_found || word.find('/') > mark || !is_payload(word.substr(mark + 1)))
        return std::nullopt;
    return LinkPlace{start, mark + 1, word.size()};
}

}  // namespace

std::string clean_site(std::string_view site) {
    site = trimmed(site.substr(0, site.find('#')));
    if (site.empty()) return "";
    std::string address(site);
    if (site.find("://") == not_found) address.insert(0, "https://");
    const std::size_t host = address.find("://") + 3;
    const std::string scheme = upper_ascii(address.substr(0, host));
    if ((scheme != "HTTP://" && scheme != "HTTPS://") || host == address.size() ||
        site.find_first_of(round_a_link) != not_found || printable(site) != site)
        throw BadInput("a site is a web address with no spaces, such as https://example.org/play/");
    const bool names_page = address.ends_with(".html") || address.find('?') != not_found;
    return names_page || address.ends_with('/') ? address : address + '/';
}

std::string link_to(std::string_view site, std::string_view payload) {
    const std::string address = clean_site(site);
    std::string link =
        (address.empty() ? std::string(link_scheme) : address + '#') + percent_encoded(payload);
    check_link_size(link);
    return link;
}

std::optional<LinkPlace> find_link(std::string_view text) {
    for (std::size_t slash = text.find('/'); slash != not_found;) {
        const std::size_t first = text.find_last_of(round_a_link, slash) + 1;
        const std::size_t end = std::min(text.find_first_of(round_a_link, slash), text.size());
        if (const std::optional<LinkPlace> link = link_in_word(text.substr(first, end - first)))
            return LinkPlace{first + link->start, first + link->payload, end};
        slash = text.find('/', end);
    }
    return std::nullopt;
}

std::optional<std::string> payload_of_link(std::string_view text) {
    text = trimmed(text);
    const std::optional<LinkPlace> link = find_link(text);
    if (!link || link->start > 0 || link->end < text.size()) return std::nullopt;
    check_link_size(text);
    // Windows adds a slash.
    if (text.ends_with('/') && text.size() > link->payload) text.remove_suffix(1);
    return percent_decoded(text.substr(link->payload));
}

std::string with_links_opened(std::string_view text) {
    std::string opened;
    while (const std::optional<LinkPlace> link = find_link(text)) {
        opened += text.substr(0, link->start);
        opened += percent_decoded(text.substr(link->payload, link->end - link->payload));
        text.remove_prefix(link->end);
    }
    return opened += text;
}

}  // namespace perennial
