# shellcheck shell=bash disable=SC2154 # `maze-referee manual bash` prints the tables above this.

_maze_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "${COMP_WORDS[COMP_CWORD]}")
}

_maze_referee() {
  local command=${COMP_WORDS[1]:-none} before=${COMP_WORDS[COMP_CWORD - 1]:-none}
  if ((COMP_CWORD == 1)); then
    _maze_offer "${!_maze_options[*]} --help --version"
  elif [[ -n ${_maze_values[$before]+known} ]]; then
    _maze_offer "${_maze_values[$before]}"
  elif [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
    _maze_offer "${_maze_options[$command]}"
  elif ((COMP_CWORD == 2)) && [[ -n ${_maze_takes_game[$command]} ]]; then
    _maze_offer "$_maze_games"
  fi
}

_maze_bot() {
  _maze_offer "$_maze_games $_maze_rules --help --version"
}

complete -o default -F _maze_referee maze-referee
complete -F _maze_bot maze-bot
