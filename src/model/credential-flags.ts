// Finds the passwords that command lines pass after a flag of one letter, whose meaning depends on the program.
import { isOrdinaryValue, isPlaceholder } from './credential-names.js';
import { allMatches, type Span } from './text-search.js';

/** The programs in which each flag takes a password. `login` is the subcommand of docker, helm, oc, az and others. */
const PROGRAMS: Readonly<Record<string, RegExp | undefined>> = {
  '-p': /^(mysql\w*|mariadb[\w-]*|mongo(sh|dump|restore|export|import|stat)?|sshpass|cqlsh|cypher-shell|couchbase-cli|rabbitmqadmin|login)$/,
  '-P': /^(sqlcmd|bcp|osql|tsql|ipmitool|mosquitto_[ps]ub)$/,
  '-a': /^(redis|valkey|keydb)-(cli|benchmark)$/,
  '-w': /^ldap\w+$/,
};

export const USER_FLAG = /^(-[uU]|--user(name)?)(=|$)/;

/** Whether this word of a command line is a program in which the flag takes a password. */
export function takesPassword(word: string, flag: string): boolean {
  return PROGRAMS[flag]?.test(word.slice(word.lastIndexOf('/') + 1)) ?? false;
}

/** The flag and its value, in a shell command or in a list of arguments that was printed as JSON. */
const FLAG = /(?<=[\s"'])(-[pPaw])(\\?["'], ?| +|=|)(?:(\\?["'])((?:(?!\3).){1,300})\3|([^\s"'\\-][^\s"'\\]{0,300}))/dg;
const LONGEST_COMMAND = 300;

export function findPasswordArguments(text: string): Span[] {
  return allMatches(FLAG, text).flatMap(({ 1: flag = '', 2: separator, 4: quoted, 5: bare, index, indices }) => {
    const value = quoted ?? bare ?? '';
    const before = text.slice(Math.max(0, index - LONGEST_COMMAND), index).replaceAll('\\\n', ' ');
    const words = (before.split(/[\n|;&]/).at(-1) ?? '').split(/[\s"'\\,[\]($`]+/);
    // After a user's name, `-p` is a password unless it is a port or a path.
    const followsUser =
      /^-p$/i.test(flag) && separator !== '' && !isOrdinaryValue(value) && words.some((word) => USER_FLAG.test(word));
    const isPassword = followsUser || words.some((word) => takesPassword(word, flag));
    const span = indices?.[4] ?? indices?.[5];
    return span && isPassword && !isPlaceholder(value) && !/^\$[({]/.test(value) ? [span] : [];
  });
}
