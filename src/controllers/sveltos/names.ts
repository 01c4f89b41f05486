export const system = 'sveltos';
export const GROUP = 'config.projectsveltos.io';
export const CLUSTER_PROFILE = `ClusterProfile.${GROUP}`;
export const PROFILE = `Profile.${GROUP}`;
export const CLUSTER_SUMMARY = `ClusterSummary.${GROUP}`;
/** Sveltos applies under this name, but so do other programs. */
export const MANAGER = 'application/apply-patch';
