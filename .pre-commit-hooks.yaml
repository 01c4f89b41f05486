- id: ownergraph
  name: ownergraph
  description: Check Kubernetes manifests for mistakes that a controller would find later.
  # pre-commit's own Node install leaves out the packages that the build needs.
  language: system
  entry: ownergraph check
  args: [.]
  # A file is judged with its definitions and its deployer, so the whole tree is read.
  pass_filenames: false
  # pre-commit matches no deleted file, and deleting one can break a build.
  always_run: true
