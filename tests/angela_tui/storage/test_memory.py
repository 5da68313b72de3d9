from types import SimpleNamespace

import pytest

from angela_tui.storage.memory import available_memory

VERSION_2 = {
    "proc/self/cgroup": "0::/pod/box\n",
    "sys/fs/cgroup/pod/box/memory.max": "max\n",
    "sys/fs/cgroup/pod/box/memory.current": "100\n",
    "sys/fs/cgroup/pod/memory.max": "500\n",
    "sys/fs/cgroup/pod/memory.current": "300\n",
    "sys/fs/cgroup/pod/memory.stat": "anon 250\nactive_file 20\ninactive_file 30\n",
}
# Inside a container the group is named by its path on the host, but mounted at the top.
VERSION_1 = {
    "proc/self/cgroup": "5:cpu:/docker/a\n4:memory:/docker/a\n",
    "sys/fs/cgroup/memory/memory.limit_in_bytes": "500\n",
    "sys/fs/cgroup/memory/memory.usage_in_bytes": "100\n",
}
ROOMY = VERSION_1 | {"sys/fs/cgroup/memory/memory.limit_in_bytes": "9223372036854771712\n"}


@pytest.mark.parametrize(
    ("files", "available"), [(VERSION_2, 250), (VERSION_1, 400), (ROOMY, 1000), ({}, 1000)]
)
def test_the_tightest_limit_counts(tmp_path, monkeypatch, files, available):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=1000))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert available_memory(tmp_path) == available
