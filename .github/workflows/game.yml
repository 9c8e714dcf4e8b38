# Tests every change, and publishes each tag that starts with "v". The work is all in dev.py.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container:
      image: python:3.11-bookworm
      options: --privileged # One test plays the export in a root of its own.
    steps:
      - uses: actions/checkout@v5
      # In a container the checkout is another user's, and some tests ask git for its files.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - run: python dev.py test
      - name: Play the exported app
        if: runner.os == 'macOS'
        run: python dev.py setup --templates && python dev.py test -m slow tests/export/test_macos.py

  export:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      ANDROID_PYTHON: /tmp/android-python
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - run: python dev.py setup --templates
      - name: Fetch CPython for Android, and let the emulator use the processor
        run: |
          mkdir "$ANDROID_PYTHON"
          curl -fsSL https://www.python.org/ftp/python/3.14.2/python-3.14.2-aarch64-linux-android.tar.gz |
            tar xz -C "$ANDROID_PYTHON"
          sudo chmod a+rw /dev/kvm
      - name: A bot survives a night on Android
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          target: google_apis
          arch: x86_64
          script: python dev.py test -m slow tests/export/test_android_emulator.py

      - name: Export for every platform
        if: github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEYSTORE_USER }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export GODOT_ANDROID_KEYSTORE_RELEASE_PATH="$RUNNER_TEMP/release.keystore"
            base64 -d <<< "$KEYSTORE" > "$GODOT_ANDROID_KEYSTORE_RELEASE_PATH"
          fi
          for platform in linux windows macos android web; do python dev.py export "$platform"; done
          python dev.py export linux --arch arm64
          mkdir downloads
          tar czf downloads/count-dawn-linux-x86_64.tar.gz -C dist linux
          tar czf downloads/count-dawn-linux-arm64.tar.gz -C dist linux_arm64
          (cd dist/windows && zip -qr ../../downloads/count-dawn-windows.zip .)
          (cd dist/web && zip -qr ../../downloads/count-dawn-web.zip .)
          cp dist/macos/count-dawn.zip downloads/count-dawn-macos.zip
          cp dist/android/count-dawn.apk downloads
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with: { name: downloads, path: downloads }
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v4
        with: { path: dist/web }

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, desktop, export]
    runs-on: ubuntu-24.04
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v5
        with: { name: downloads }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
