#include "client.h"

#include <nlohmann/json.hpp>

namespace gomoku::simulation {
namespace {

using nlohmann::json;

constexpr int kSize = 9;
constexpr std::array kProposals{"takeback", "draw", "rematch", "pause"};

json command(std::string_view type, const char* key = nullptr, const json& value = {}) {
  json made{{"type", type}};
  if (key != nullptr) made[key] = value;
  return made;
}

}  // namespace

void Client::connect(Node& node, std::optional<room::RoomCode> room) {
  disconnect();
  if (room != room_) history_.clear();
  node_ = &node;
  room_ = room;
  json greeting = room ? command("join", "as", dice_.percent(90) ? "player" : "spectator") : command("seek");
  greeting["token"] = token();
  if (room) {
    known_at_join_ = ledger_.latest(*room);
  } else {
    ledger_.note_seek(id_);
  }
  session_ =
      node.service.router().socket_for({.target = room ? "/ws/rooms/" + text_of(*room) : "/ws/lobby"})(*this);
  transmit(std::move(greeting));
}

void Client::disconnect() {
  session_.reset();
  node_ = nullptr;
  is_spent_ = false;
  view_.reset();
  seat_.reset();
  awaited_.clear();
}

bool Client::act() {
  if (!room_ && !awaits_replies() && dice_.percent(2)) {
    transmit(command("cancel"));
    return true;
  }
  if (!view_) return false;
  if (!history_.empty() && dice_.percent(8)) {
    transmit(json::parse(dice_.percent(60) ? history_.back() : dice_.one_of(history_)));
    return true;
  }
  json chosen = choose_command();
  if (chosen.is_null()) return false;
  history_.push_back(chosen.dump());
  if (history_.size() > 6) history_.pop_front();
  if (dice_.percent(5)) return false;
  transmit(std::move(chosen));
  return true;
}

json Client::choose_command() {
  const bool plays = seat_ && view_->status == "playing";
  if (!offer_.empty() && seat_ && dice_.percent(40)) {
    json answer = command("answer", "what", offer_);
    answer["accept"] = dice_.percent(offer_ == "draw" ? 20 : 70);
    return answer;
  }
  if (is_rival_ && dice_.percent(plays ? 12 : 35)) return choose_trick();
  if (plays && is_paused_ && dice_.percent(30)) return command("resume");
  if (dice_.percent(92)) {
    if (plays && (turn_ == seat_ || dice_.percent(5))) return choose_action();
    if (seat_ && view_->status == "ended") return command("offer", "what", "rematch");
    return {};
  }
  switch (dice_.between(0, 9)) {
    case 0: return command(dice_.percent(30) ? "resign" : "claim");
    case 1: return command("leave");
    case 2: return command("sit");
    case 3: return command("add_bot");
    case 4: return command("chat", "text", "加油");
    case 5: return command("review", "moves", json::array({"a1"}));
    case 6: return command("set_chat", "open", dice_.percent(70));
    case 7: return choose_seat_gift();
    default: return command("offer", "what", dice_.one_of(kProposals));
  }
}

json Client::choose_trick() {
  if (!seat_) return command("sit");
  if (view_->status != "playing" && dice_.percent(50))
    return dice_.percent(60) ? command("leave") : choose_seat_gift();
  if (dice_.percent(2)) return command("close");
  switch (dice_.between(0, 7)) {
    case 0: return command(dice_.one_of(std::array{"abort", "resign"}));
    case 1: return command(dice_.one_of(std::array{"withdraw", "give_time"}));
    case 2:
      return dice_.percent(10) ? command("remove", "player", view_->players[1 - *seat_]) : command("leave");
    case 3:
    case 4: return command("offer", "what", dice_.one_of(kProposals));
    default: return command("claim");
  }
}

json Client::choose_seat_gift() {
  json give = command("give_seat", "player", text_of(static_cast<room::PlayerId>(dice_.between(1, 12))));
  give["seat"] = dice_.between(0, 1);
  return give;
}

json Client::choose_action() {
  json action;
  if (step_ == "choose") {
    action = command("choose", "choice", dice_.one_of(std::array{"black", "white", "place_two"}));
  } else {
    // Each seat favours a row of its own, so that fives come.
    const int column = dice_.between(0, kSize - 1);
    const int row = dice_.percent(50) ? 3 + *seat_ : dice_.between(0, kSize);
    action = command("move", "at", to_string(rules::Point{column, row}));
  }
  action["seq"] = static_cast<std::int64_t>(view_->seq);
  return action;
}

void Client::transmit(json command) {
  if (command["type"] == "move") ++moves_[view_->game + command["at"].dump()].sent;
  awaited_[++last_id_] = command.dump();
  command["id"] = last_id_;
  session_->receive(command.dump());
}

void Client::send(std::string_view message) {
  const json body = json::parse(message);
  const std::string type = body.at("type");
  if (type == "ok" || type == "error") return take_reply(body);
  if (type == "joined")
    seat_ = body.at("seat").is_null() ? std::nullopt : std::optional<int>(body.at("seat"));
  if (type == "matched") {
    require(!room_, "matched twice");
    room_ = room::parse_id<room::RoomCode>(body.at("room").get<std::string>());
    ledger_.note_room(*room_);
    is_spent_ = true;
  }
  if (type != "state" && type != "moved" && type != "ended") return;

  const auto seq = static_cast<room::Seq>(body.at("seq").get<std::int64_t>());
  require(view_ ? seq > view_->seq : type == "state", "out of order: " + std::string(message));
  require(seq >= known_at_join_, "a newcomer was told less than others had been: " + std::string(message));
  if (type == "state") {
    take_state(body);
  } else if (type == "moved") {
    view_->moves.push_back(body.at("at"));
    if (turn_ == seat_ && !body.contains("stand_in"))
      moves_[view_->game + body["at"].dump()].was_played = true;
    turn_ = body.at("turn");
    step_ = body.contains("step") ? body["step"].at("kind") : "";
    offer_.clear();
  } else {
    view_->status = "ended";
    view_->wins = body.at("score").at("wins");
  }
  view_->seq = seq;
  ledger_.note_view(*room_, *view_);
}

void Client::take_state(const json& state) {
  const json& game = state.at("game");
  view_ = View{.game = game.at("id"),
               .status = game.at("status"),
               .moves = game.at("moves"),
               .wins = state.at("score").at("wins")};
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const json& sitter = state.at("seats").at(seat);
    if (sitter.is_null()) continue;
    view_->players[seat] = sitter.at("bot").is_null() ? sitter.at("id") : "bot";
    require(!sitter.at("name").get<std::string>().empty(), "a seat has no name");
  }
  is_paused_ = game.at("paused");
  turn_ = game.at("turn");
  step_ = game.at("step").is_null() ? "" : game["step"].at("kind");
  offer_ = state.at("offer").is_null() ? "" : state["offer"].at("what");
}

void Client::take_reply(const json& reply) {
  const auto asked = awaited_.extract(reply.at("id"));
  require(!asked.empty(), "a second reply: " + reply.dump());
  const json sent = json::parse(asked.mapped());
  const bool is_greeting = sent["type"] == "join" || sent["type"] == "seek";
  if (reply["type"] == "error") {
    require(reply["code"] != "no_such_room" && reply["code"] != "unauthorized", "forgotten: " + reply.dump());
    is_spent_ = is_spent_ || is_greeting || sent["type"] == "cancel";
    if (sent["type"] != "move" || reply["code"] == "unavailable") return;
    const Attempts& attempts = moves_[view_->game + sent["at"].dump()];
    require(attempts.sent != 1 || !attempts.was_played, "refused, but played: " + asked.mapped());
  } else if (sent["type"] == "cancel") {
    if (!is_spent_) ledger_.note_cancelled(id_);
    is_spent_ = true;
  } else if (sent["type"] == "move") {
    require(!view_->moves.empty() && view_->moves.back() == sent["at"].get<std::string>(),
            "acknowledged but not told: " + asked.mapped());
    ledger_.note_accepted(*room_, text_of(id_) + ' ' + asked.mapped());
  }
}

}  // namespace gomoku::simulation
