// Each format's reader, and how its first game is recognised. Readers take decoded text and may `refuse`.
#pragma once

#include <string_view>

#include "record/draft.h"

namespace gomoku::record {

/// Whether a game tree opens at the very start of `text`.
bool starts_sgf(std::string_view text);
void read_sgf(std::string_view text, Games& games);

bool is_psq_header(std::string_view line);
void read_psq(std::string_view text, Games& games);

bool is_rec_move(std::string_view line);
void read_rec(std::string_view text, Games& games);

bool is_playok_tag(std::string_view line);
void read_playok(std::string_view text, Games& games);

bool starts_rif(std::string_view text);
void read_rif(std::string_view text, Games& games);

bool starts_json(std::string_view text);
void read_json(std::string_view text, Games& games);
/// One game, from the text of one object.
Draft read_json_object(std::string_view text, int usual_size);

void read_move_strings(std::string_view text, Games& games);

}  // namespace gomoku::record
