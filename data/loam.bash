# shellcheck shell=bash
# Completion for loam. The commands, their options and what those take come from its own help.

# _loam_offer WORD...: those that begin as the word under the cursor does.
_loam_offer() {
  local word
  for word; do
    if [[ $word == "$cur"* ]]; then COMPREPLY+=("$word"); fi
  done
}

# _loam_offer_lines COMMAND...
_loam_offer_lines() {
  local lines
  mapfile -t lines < <("$@" 2>/dev/null)
  _loam_offer "${lines[@]}"
}

# _loam_ids cards|history: of the world that the line names, whose code is not run for this.
_loam_ids() {
  local world=${given[--world]-}
  "$program" "$1" --safe ${world:+--world "${world/#\~\//$HOME/}"} | awk '$1 ~ /^[0-9]+$/ { print $1 }'
}

_loam_profiles() {
  sed -n 's/^\[Profile \(.*\)\]$/\1/p' "${XDG_CONFIG_HOME:-$HOME/.config}/loam/profiles.ini" |
    sed 's/[^[:alnum:]._-]/\\&/g'
}

# _loam_value NAME PLACEHOLDER: for an option, or for an operand, which is its own placeholder.
_loam_value() {
  case "$command $1 $2" in
  *' --world '*) _filedir loam ;;
  *' --provider '*) _loam_offer anthropic openai compatible ollama ;;
  *' --profile '*) _loam_offer_lines _loam_profiles ;;
  'key ACTION '*) _loam_offer set clear status ;;
  'key NAME '*) _loam_offer anthropic openai compatible && _loam_offer_lines _loam_profiles ;;
  'tool NAME '*) _loam_offer evaluate_smalltalk search_image inspect_knowledge ;;
  'undo ID '* | 'log ID '*) _loam_offer_lines _loam_ids history ;;
  *' ID' | *' ID,'*) _loam_offer_lines _loam_ids cards ;;
  *'|'*) _loam_offer_lines tr '|' '\n' <<<"$2" ;;
  *' FOLDER') _filedir -d ;;
  *' FILE' | *' PATH') _filedir ;;
  esac
}

# Fills takes (an option -> its placeholder, if any) and operands, and for loam itself, commands.
_loam_read_help() {
  local line entry='^  ([^ ]+)( ([^ ]+))?  ' option='(--[a-z-]+=?)( ([A-Z]+))?'
  while IFS= read -r line; do
    if [[ $line =~ $entry ]]; then
      case ${BASH_REMATCH[1]} in
      --*) takes[${BASH_REMATCH[1]}]=${BASH_REMATCH[3]} ;;
      [[:upper:]]*) operands+=("${BASH_REMATCH[1]}") ;;
      *) commands+=("${BASH_REMATCH[1]}") ;;
      esac
    elif [[ $line == *loam\ * ]]; then
      [[ $command && $line == Usage:*... ]] && repeats=yes
      while [[ $line =~ $option ]]; do
        takes[${BASH_REMATCH[1]}]=${BASH_REMATCH[3]}
        line=${line#*"${BASH_REMATCH[0]}"}
      done
    fi
  done < <("$program" ${command:+"$command"} --help 2>/dev/null)
}

# Goes over the words before the cursor: fills given, and counts the operands in position.
_loam_read_line() {
  local i word
  for ((i = ${command:+1} + 1; i < cword; i++)); do
    word=${words[i]}
    if [[ $ended || $word != --* ]]; then
      position=$((position + 1))
    elif [[ $word == -- ]]; then
      ended=yes
    elif [[ $word == *=* ]]; then
      given[${word%%=*}]=${word#*=}
    elif [[ ${takes[$word]-} ]]; then
      i=$((i + 1))
      given[$word]=${words[i]}
    fi
  done
}

_loam() {
  local cur prev words cword split
  _init_completion -s || return

  local program=${words[0]/#\~\//$HOME/} command='' commands=() operands=()
  local position=0 repeats='' ended=''
  local -A takes=() given=()
  if ((cword > 1)) && [[ ${words[1]} =~ ^[a-z]+$ ]]; then command=${words[1]}; fi
  _loam_read_help
  _loam_read_line

  if [[ $prev && ${takes[$prev]-} ]]; then
    _loam_value "$prev" "${takes[$prev]}"
  elif [[ $split == true ]]; then
    return
  elif [[ $cur == -* && ! $ended ]]; then
    [[ $command ]] || { unset 'takes[--allow-host]' && takes[--version]=''; }
    _loam_offer "${!takes[@]}"
    [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace
  elif [[ ! $command ]]; then
    ((cword > 1)) || _loam_offer "${commands[@]}"
    ((${#COMPREPLY[@]})) || _filedir 'loam?(card)'
  elif ((position < ${#operands[@]})); then
    _loam_value "${operands[position]}" "${operands[position]}"
  elif [[ $repeats ]] && ((${#operands[@]})); then
    _loam_value "${operands[-1]}" "${operands[-1]}"
  fi
}

complete -F _loam loam
