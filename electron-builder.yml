appId: app.vigil.desktop
productName: Vigil
artifactName: Vigil-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build

# The build bundles every dependency, so the package needs nothing else.
files:
  - out/**
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [en, en-US, en-GB]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the macOS signature, and Apple silicon will not start an app without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: vigil
    name: Vigil campaign
    description: An exported Vigil campaign
    mimeType: application/x-vigil-campaign
    role: Viewer

win:
  icon: build/icon.ico
  target: [nsis, portable]
nsis:
  oneClick: false
  artifactName: Vigil-${version}-setup-${arch}.${ext}
  deleteAppDataOnUninstall: false
portable:
  artifactName: Vigil-${version}-portable-${arch}.${ext}

mac:
  icon: build/icon.icns
  category: public.app-category.role-playing-games
  # Ad hoc. The hardened runtime would refuse Electron's frameworks under such a signature.
  identity: '-'
  hardenedRuntime: false
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  icon: build/icons
  category: Game
  executableName: vigil
  # A deb also needs `homepage` in package.json, which is there but empty: Vigil has no site.
  maintainer: The Vigil maintainers
  target: [AppImage, deb, tar.gz]
