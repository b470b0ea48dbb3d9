__global__ void sum(float *x, int n) {
    float total = 0;
    for (int i = 0; i < n; i++) total += x[i];
    x[threadIdx.x] = total;
}
