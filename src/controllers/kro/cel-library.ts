// What kro 0.9.3 loads: CEL's own functions, its extensions, and Kubernetes' libraries.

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
  findAll merge isGreaterThan isLessThan compareTo asApproximateFloat asInteger isInteger add sub family isUnspecified
  isLoopback isLinkLocalMulticast isLinkLocalUnicast isGlobalUnicast containsIP containsCIDR ip masked prefixLength major
  minor patch getScheme getHost getHostname getPort getEscapedPath getQuery getDate getDayOfMonth getDayOfWeek
  getDayOfYear getFullYear getHours getMilliseconds getMinutes getMonth getSeconds newCondition condition`,
);

/** Receivers of library functions, which are no variables. */
export const NAMESPACES = words('random json hash lists base64 optional cel strings ip cidr');
