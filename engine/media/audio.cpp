#include "engine/media/audio.hpp"

#include <limits>

#include <SDL.h>
#include <SDL_mixer.h>

#include "engine/core/files.hpp"
#include "engine/media/folders.hpp"

namespace perennial {
namespace {

constexpr int stereo = 2;
constexpr int buffer_frames = 512;
constexpr int effects_at_once = 8;

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

// With no sound card, ALSA prints a screenful of its own complaints. The game says it in one line.
void hush_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    static void* const library = SDL_LoadObject("libasound.so.2");
    void* const set_handler =
        library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr) reinterpret_cast<int (*)(Handler)>(set_handler)(ignore_complaint);
}

bool open_device() {
    hush_alsa();
    return Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, stereo, buffer_frames, nullptr, 0) == 0;
}

}  // namespace

Audio::Audio(Output output)
    : subsystem_(output == Output::device ? SDL_INIT_AUDIO : 0),
      open_(output == Output::device && subsystem_.is_running() && open_device()) {
    if (open_) Mix_AllocateChannels(effects_at_once);
}

Audio::~Audio() {
    effects_.clear();
    if (open_) Mix_CloseAudio();
}

void Audio::set_volume(float effects) const {
    if (open_) Mix_Volume(-1, static_cast<int>(MIX_MAX_VOLUME * effects * effects));
}

void Audio::play(std::string_view name, int semitones) {
    const SoundRecipe& sound = recipe(name);
    if (!open_) return;
    Effect& effect = effects_[{std::string(name), semitones}];
    if (!effect.chunk) {
        for (const float sample : synthesise(sound, semitones)) {
            effect.samples.insert(
                effect.samples.end(), stereo,
                static_cast<std::int16_t>(sample * std::numeric_limits<std::int16_t>::max()));
        }
        const auto bytes = static_cast<Uint32>(effect.samples.size() * sizeof(std::int16_t));
        effect.chunk =
            owned(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(effect.samples.data()), bytes),
                  "load a sound");
    }
    Mix_PlayChannel(-1, effect.chunk.get(), 0);
}

const SoundRecipe& Audio::recipe(std::string_view name) {
    if (const auto known = recipes_.find(name); known != recipes_.end()) return known->second;
    const std::size_t slash = name.find('/');
    const JsonField book =
        parse_json(read_text_file(asset_folder() / name.substr(0, slash) / "sounds.json"));
    return recipes_.emplace(name, read_sound_recipe(book[name.substr(slash + 1)])).first->second;
}

}  // namespace perennial
