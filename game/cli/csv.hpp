// Text in a cell of CSV.
#pragma once

#include <string>
#include <string_view>

namespace perennial {

inline std::string csv_quoted(std::string_view text) {
    std::string cell;
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"") == std::string::npos
               ? cell
               : std::string(1, '"').append(cell).append(1, '"');
}

// For what people wrote: anything that a spreadsheet would take for a formula gets an apostrophe.
inline std::string csv_cell(std::string_view text) {
    const bool is_formula = text.find_first_of("=+-@") == 0;
    return csv_quoted(std::string(is_formula ? 1 : 0, '\'').append(text));
}

}  // namespace perennial
