// Declares just the names of Unreal's that the manual's actor uses, so that its calls of Carom can be compiled.

struct FVector { double X, Y, Z; };
struct FQuat { double X, Y, Z, W; };

template <typename T>
struct TArray {
    T *GetData();
    int Num() const;
    void SetNum(int Count);
    T &operator[](int Index);
};

struct AActor {
    bool SetActorLocationAndRotation(FVector Location, const FQuat &Rotation);
};

bool ensure(bool Condition);
