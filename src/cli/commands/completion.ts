// Completion scripts, made from the commands themselves so that they cannot fall behind.
import { Argument, type Command, type Option } from 'commander';
import { shellWord } from '../../model/words.js';
import type { Context } from '../context.js';
import { withExamples } from '../options.js';
import { completeNames } from '../shell/names.js';
import { SOCKET_VARIABLE } from '../shell/protocol.js';

const SHELLS = { bash, zsh, fish };
/** The scripts run `ownergraph __complete WORDS...` inside `ownergraph shell`, to get the names of objects. */
export const COMPLETE = '__complete';

export function addCompletion(program: Command, context: Context): void {
  const command = program
    .command('completion')
    .description('print a completion script for a shell')
    .addArgument(new Argument('<shell>', 'the shell').choices(Object.keys(SHELLS)));
  withExamples(
    command,
    'source <(ownergraph completion bash)',
    'ownergraph completion fish > ~/.config/fish/completions/ownergraph.fish',
  );
  command.action((shell: keyof typeof SHELLS) => context.write(SHELLS[shell](program)));
}

export async function printCompletions(program: Command, context: Context): Promise<void> {
  const held = context.io.defaultInput?.held;
  if (held) await context.write(completeNames(program, context.argv.slice(1), held.input.graph));
}

function flagsOf({ short, long }: Option): string[] {
  return [short, long].filter((flag) => flag !== undefined);
}

function bash({ commands }: Command): string[] {
  const choices = commands.flatMap((command) =>
    command.options.flatMap((option) =>
      option.argChoices
        ? `    ${flagsOf(option)
            .map((flag) => `${command.name()}:${flag}`)
            .join('|')}) words='${option.argChoices.join(' ')}' ;;`
        : [],
    ),
  );
  return [
    '_ownergraph() {',
    '  local word="${COMP_WORDS[COMP_CWORD]}" words=',
    '  case "${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]}" in',
    ...choices,
    `    completion:completion) words='${Object.keys(SHELLS).join(' ')}' ;;`,
    '  esac',
    '  if [ "$COMP_CWORD" -eq 1 ]; then',
    `    words='${commands.map((command) => command.name()).join(' ')}'`,
    '  elif [[ "$word" == -* ]]; then',
    '    case "${COMP_WORDS[1]}" in',
    ...commands.map(
      (command) => `      ${command.name()}) words='${[...command.options.flatMap(flagsOf), '--help'].join(' ')}' ;;`,
    ),
    '    esac',
    '  fi',
    '  COMPREPLY=($(compgen -W "$words" -- "$word"))',
    `  if [ -z "$words" ] && [ -n "\${${SOCKET_VARIABLE}-}" ]; then`,
    `    COMPREPLY=($(ownergraph ${COMPLETE} "\${COMP_WORDS[@]:1:$((COMP_CWORD - 1))}" "$word"))`,
    // A name follows the slash of `deployment/`, so no space may be added after it. zsh has no compopt.
    '    [[ "${COMPREPLY[*]}" == */ ]] && compopt -o nospace 2>/dev/null',
    '  fi',
    '  return 0',
    '}',
    'complete -o default -F _ownergraph ownergraph',
  ];
}

function zsh(program: Command): string[] {
  return [
    '(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }',
    'autoload -Uz bashcompinit && bashcompinit',
    ...bash(program),
    '_ownergraph_zsh() {',
    `  local -a names=(\${${SOCKET_VARIABLE}:+\${(f)"$(ownergraph ${COMPLETE} "\${(@)words[2,CURRENT]}")"}})`,
    '  (( $#names )) || { _bash_complete -o default -F _ownergraph; return }',
    "  compadd -S '' -- ${(M)names:#*/}",
    '  compadd -- ${names:#*/}',
    '  return 0',
    '}',
    'compdef _ownergraph_zsh ownergraph',
  ];
}

function fish({ commands }: Command): string[] {
  const names = `'(set -q ${SOCKET_VARIABLE}; and ownergraph ${COMPLETE} (commandline -opc)[2..] (commandline -ct | string collect -a))'`;
  const perCommand = commands.flatMap((command) => [
    `complete -c ownergraph -n __fish_use_subcommand -f -a ${command.name()} -d ${shellWord(command.description())}`,
    ...command.options.map(({ short, long = '', argChoices, required, description }) => {
      const value = argChoices ? ` -x -a '${argChoices.join(' ')}'` : required ? ` -r -a ${names}` : '';
      return `complete -c ownergraph -n '__fish_seen_subcommand_from ${command.name()}'${short ? ` -s ${short.slice(1)}` : ''} -l ${long.slice(2)}${value} -d ${shellWord(description)}`;
    }),
  ]);
  return [...perCommand, `complete -c ownergraph -a ${names}`];
}
