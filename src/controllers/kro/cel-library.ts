// The functions that kro loads: CEL's own, its extensions, Kubernetes' libraries and those in kro's pkg/cel/library.
import { NEXT_RELEASE } from './versions.js';

function words(source: string): Set<string> {
  return new Set(source.split(/\s+/));
}

export const FUNCTIONS = words(
  `has size int uint double string bytes bool dyn type timestamp duration matches omit url isURL quantity isQuantity sign
  ip isIP cidr isCIDR semver isSemver base64.decode base64.encode hash.fnv64a hash.md5 hash.sha256 ip.isCanonical
  json.marshal json.unmarshal lists.insertAtIndex lists.range lists.removeAtIndex lists.setAtIndex optional.none
  optional.of optional.ofNonZeroValue optional.unwrap random.seededInt random.seededString strings.quote`,
);

export const METHODS = words(
  `size contains startsWith endsWith matches charAt indexOf lastIndexOf lowerAscii upperAscii replace split substring trim
  join format reverse slice flatten sort distinct first last isSorted sum min max hasValue value or orValue unwrapOpt find
  findAll merge deepMerge isGreaterThan isLessThan compareTo asApproximateFloat asInteger isInteger add sub family isUnspecified
  isLoopback isLinkLocalMulticast isLinkLocalUnicast isGlobalUnicast containsIP containsCIDR ip masked prefixLength major
  minor patch getScheme getHost getHostname getPort getEscapedPath getQuery getDate getDayOfMonth getDayOfWeek
  getDayOfYear getFullYear getHours getMilliseconds getMinutes getMonth getSeconds newCondition condition`,
);

/** The first version with each function, for those that were added after 0.9.3. */
export const FUNCTIONS_SINCE = new Map([['deepMerge', NEXT_RELEASE]]);

/** The names before the dot in library functions such as `json.marshal`. They are not variables. */
export const NAMESPACES = words('random json hash lists base64 optional cel strings ip cidr');
