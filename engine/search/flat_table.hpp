// A hash table for searches: no allocation per entry, no removal, and entries numbered in the
// order of their arrival, so that nothing depends on the hash function.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

namespace perennial {

template <typename Key>
concept TableKey = std::equality_comparable<Key> && requires(const Key& key) {
    { key.hash() } -> std::same_as<std::uint64_t>;
};

template <TableKey Key, typename Value>
class FlatTable {
public:
    struct Entry {
        Key key;
        Value value;
    };

    struct Placed {
        int index;
        bool is_new;
    };

    // Finds the key, or adds it with this value. Indices stay valid; references do not.
    Placed place(const Key& key, const Value& value) {
        if (2 * entries_.size() >= slots_.size()) grow();
        const auto tag = static_cast<std::uint32_t>(key.hash() >> 32U);
        for (std::size_t at = tag & mask();; at = (at + 1) & mask()) {
            Slot& slot = slots_[at];
            if (slot.index == vacant) {
                slot = {tag, size()};
                entries_.push_back({key, value});
                return {slot.index, true};
            }
            if (slot.tag == tag && entries_[slot.index].key == key) return {slot.index, false};
        }
    }

    // For another search, which then has the memory of this one.
    void clear() {
        entries_.clear();
        slots_.assign(std::min(slots_.size(), kept_capacity), {});
    }

    Entry& operator[](int index) { return entries_[index]; }
    const Entry& operator[](int index) const { return entries_[index]; }
    [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }

private:
    static constexpr int vacant = -1;
    static constexpr std::size_t first_capacity = 256;
    static constexpr std::size_t kept_capacity = 2048;  // More would take too long to clear.

    struct Slot {
        std::uint32_t tag = 0;
        int index = vacant;
    };

    [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }

    void grow() {
        std::vector<Slot> old(slots_.empty() ? first_capacity : 2 * slots_.size());
        old.swap(slots_);
        for (const Slot& slot : old) {
            if (slot.index == vacant) continue;
            std::size_t at = slot.tag & mask();
            while (slots_[at].index != vacant) at = (at + 1) & mask();
            slots_[at] = slot;
        }
    }

    std::vector<Slot> slots_;
    std::vector<Entry> entries_;
};

}  // namespace perennial
