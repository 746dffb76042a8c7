"""An ordered map over chunks: in this process, in a process pool or on a Dask cluster."""
